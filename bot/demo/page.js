// Where the simulator's page behaves unlike Discord.
{
  // Enter sends a finished command, where the page would only ever pick another suggestion.
  let lastKey = "";
  const isFinished = (field) => {
    if (field.matches(".command-chip")) return !lastKey.startsWith("Arrow");
    if (!field.matches(".command-option-input") || !field.value) return false;
    const suggested = document.querySelector(".command-suggestion.is-active")?.dataset.value;
    return lastKey === "Enter" || field.value === suggested;
  };
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && isFinished(event.target)) {
      event.preventDefault();
      event.stopPropagation();
      document.getElementById("send-message").click();
    }
    lastKey = event.key;
  }, true);

  // Suggestions come before anything is typed.
  addEventListener("focusin", ({ target }) => {
    if (target.matches(".command-option-input[role=combobox]") && !target.value) {
      setTimeout(() => target.dispatchEvent(new Event("input")));
    }
  });

  // A link to a message leads to it in this page, since Discord has never heard of it.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='https://discord.com/channels/']");
    if (link) {
      event.preventDefault();
      const id = link.href.split("/").pop();
      document.querySelector(`.channel-message[data-message-id="${id}"]`)?.scrollIntoView();
    }
  }, true);

  // A private answer comes into view, however far up its button was.
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  new MutationObserver((changes) => {
    const last = messages.lastElementChild;
    const isNew = changes.some((change) => [...change.addedNodes].includes(last));
    if (isNew && last.textContent.includes("Only you can see this")) {
      timeline.scrollTop = timeline.scrollHeight;
      timeline.dispatchEvent(new Event("scroll")); // before the page restores its old place
    }
  }).observe(messages, { childList: true });
}
