// Where the channel is scrolled to.

/** Scrolls to that message or, failing that, to the latest. */
function showMessage(id) {
  const message = ui.messageList.querySelector(`[data-message-id="${id}"]`);
  if (message) message.scrollIntoView({ block: "end" });
  else ui.timeline.scrollTop = ui.timeline.scrollHeight;
  ui.timeline.dispatchEvent(new Event("scroll")); // before the page restores its old place
}

{
  // Above the channel it would take a row of the screen for good.
  ui.timeline.prepend(ui.historyOlder);

  // Any change to a message reloads its pictures. Each keeps its shape meanwhile, or the page
  // would jump, and an open menu shut.
  const shapes = new Map();
  const keepShape = (picture) => {
    const message = picture.closest(".channel-message");
    const index = [...message.querySelectorAll(".media-lightbox-trigger > img")].indexOf(picture);
    const key = `${message.dataset.messageId} ${index}`;
    const [width, height] = picture.naturalWidth
      ? [picture.naturalWidth, picture.naturalHeight]
      : ["width", "height"].map((side) => picture.getAttribute(side));
    if (width) shapes.set(key, width / height);
    picture.parentElement.style.setProperty("--shape", shapes.get(key) ?? 1);
  };
  const keepShapes = () => {
    ui.messageList.querySelectorAll(".media-lightbox-trigger > img").forEach(keepShape);
  };
  ui.messageList.addEventListener("load", keepShapes, true);

  // Whoever is at the end stays there as messages grow, until they scroll up.
  let [isFollowing, lastTop] = [true, 0];
  ui.timeline.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = ui.timeline;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < 2;
    [isFollowing, lastTop] = [isAtEnd || (isFollowing && scrollTop >= lastTop), scrollTop];
  });
  const sizes = new ResizeObserver(() => isFollowing && showMessage());
  sizes.observe(ui.messageList);
  sizes.observe(ui.timeline);

  // A channel opens at its end. A new message comes into view if it is private, or follows the
  // reader's own command or click, however far up that was.
  let newest = null;
  new MutationObserver(() => {
    keepShapes();
    const last = ui.messageList.lastElementChild;
    const id = last?.dataset.messageId ? BigInt(last.dataset.messageId) : null;
    if (id && !newest) {
      showMessage();
      if (messageToShow) showMessage(messageToShow);
      messageToShow = null;
    } else if (isFollowing) {
      showMessage();
    } else if (id > newest) {
      const isAnswer = ["click", "select", "run_command"].includes(state.pendingAction?.kind);
      if (isAnswer || last.querySelector(".message-ephemeral-note")) showMessage();
    }
    newest = id;
  }).observe(ui.messageList, { childList: true, subtree: true });
}
