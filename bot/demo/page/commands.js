// Typing a command, as in Discord.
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

  // Picking a value would leave the focus nowhere, and Enter with nothing to do.
  addEventListener("click", ({ target }) => {
    if (!target.closest(".command-suggestion")) return;
    setTimeout(() => {
      if (!document.activeElement.matches(".command-option-input")) {
        document.querySelector(".command-chip")?.focus();
      }
    });
  }, true);
}
