// A tab for each channel, the DM and each thread, and the links that lead to them.
let messageToShow = null; // once its channel has loaded

{
  const bar = Object.assign(document.createElement("nav"), { id: "tabs", ariaLabel: "Channels" });
  ui.toolbar.prepend(bar);
  document.title = "Mirror & Fence";

  const goTo = (channelId, messageId) => {
    if (!state.snapshot?.tabs.some((tab) => tab.id === channelId)) return;
    if (channelId === state.snapshot.channelId) return showMessage(messageId);
    messageToShow = messageId;
    dispatch("viewer", { viewer_id: state.viewerId, channel_id: channelId });
  };

  const tabButton = ({ id, name, unread }, current) => {
    const button = Object.assign(document.createElement("button"), { title: name });
    button.append(Object.assign(document.createElement("span"), { textContent: name }));
    button.ariaCurrent = id === current ? "page" : null;
    button.ariaDescription = unread ? "New messages" : null;
    button.addEventListener("click", () => goTo(id));
    return button;
  };

  let shown = "";
  const updateOtherPickers = updatePickers;
  updatePickers = (snapshot) => {
    updateOtherPickers(snapshot);
    document.documentElement.lang = snapshot.profile.locale;
    // Nobody writes messages here, so a role would otherwise show nowhere.
    for (const seat of ui.viewer.options) {
      const name = seat.text.replace(" 🏆", "");
      const label = snapshot.champions.includes(seat.value) ? `${name} 🏆` : name;
      if (seat.text !== label) seat.text = label;
    }
    const latest = JSON.stringify([snapshot.channelId, snapshot.tabs]);
    if (latest === shown) return;
    shown = latest;
    bar.replaceChildren(...snapshot.tabs.map((tab) => tabButton(tab, snapshot.channelId)));
    bar.querySelector("[aria-current]").scrollIntoView({ inline: "nearest", block: "nearest" });
  };

  // Discord has never heard of these channels, so their links lead within this page.
  addEventListener("click", (event) => {
    const { target } = event;
    const link = target.closest("a[href^='https://discord.com/channels/']");
    if (link) {
      event.preventDefault();
      goTo(...link.pathname.split("/").slice(3));
    } else if (target.closest(".thread-summary")) {
      goTo(target.closest(".channel-message").dataset.messageId); // which its thread shares
    } else if (target.matches(".mention")) {
      const isMeant = ({ name }) => [name, `#${name}`].includes(target.textContent);
      goTo(state.snapshot.tabs.find(isMeant)?.id);
    }
  }, true);

  // The status line comments on every click. Only trouble is worth its room.
  new MutationObserver(() => {
    const trouble = /not completed|interrupted|uncertain|session/;
    ui.action.classList.toggle("is-trouble", trouble.test(ui.action.textContent));
  }).observe(ui.action, { childList: true });
}
