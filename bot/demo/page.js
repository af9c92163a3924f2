// Where the simulator's page behaves unlike Discord.
{
  // Enter sends a command. It adds an optional argument only after the arrow keys have chosen one.
  let isChoosing = false;
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !isChoosing && event.target.matches(".command-chip")) {
      event.preventDefault();
      event.stopPropagation();
      document.getElementById("send-message").click();
    }
    isChoosing = event.key === "ArrowDown" || event.key === "ArrowUp";
  }, true);

  // A link to a message leads to it in this page, since Discord has never heard of it.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='https://discord.com/channels/']");
    if (link) {
      event.preventDefault();
      document.querySelector(`[data-message-id="${link.href.split("/").pop()}"].channel-message`)?.scrollIntoView();
    }
  }, true);
}
