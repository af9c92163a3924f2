// The Skip ahead menu, and the time that it has led to.
{
  const menu = Object.assign(document.createElement("select"), { id: "skip" });
  const time = Object.assign(document.createElement("output"), { id: "skipped-to" });
  ui.viewer.parentElement.before(menu, time);
  const secondsToShowTheTime = 3;
  let [goal, fading] = [Infinity, 0];
  const timeOf = (profile) => Date.parse(profile.presentationTime);

  menu.addEventListener("change", () => {
    goal = timeOf(state.snapshot.profile) + menu.value * 1000;
    dispatch("refresh", { skip: Number(menu.value) });
    menu.selectedIndex = 0;
    clearTimeout(fading);
    time.textContent = "⏩ …";
  });

  const showTime = ({ locale, presentationTime }) => {
    const style = { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
    const now = new Date(presentationTime).toLocaleString(locale, { ...style, timeZone: "UTC" });
    time.textContent = `⏩ ${now} UTC`;
    fading = setTimeout(() => time.replaceChildren(), secondsToShowTheTime * 1000);
  };

  const updateOtherPickers = updatePickers;
  updatePickers = (snapshot) => {
    updateOtherPickers(snapshot);
    const { label, choices } = snapshot.skipMenu;
    if (menu.ariaLabel !== label) {
      menu.ariaLabel = menu.title = label;
      const heading = Object.assign(new Option(`⏩ ${label}`, "", true), { disabled: true });
      menu.replaceChildren(heading, ...choices.map((one) => new Option(one.label, one.seconds)));
      menu.selectedIndex = 0;
    }
    if (timeOf(snapshot.profile) >= goal) {
      goal = Infinity;
      showTime(snapshot.profile);
    }
  };
}
