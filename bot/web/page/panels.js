// What stands round the board: the players, the prompt, the buttons and the dialogs.

import { byId, html, set, sync } from "./dom.js";
import { addressOf } from "./signin.js";

/** @import { Button, Card, Closed, Setup, State, Words } from "./types.js" */
/** @typedef {{status: string, remark: string, buttons: Button[], warns?: boolean, isResult?: boolean}} Prompt */

const MOST_SPOKEN = 12;

/** @param {Pick<Setup, "language" | "colours">} setup */
export function setLook({ language, colours }) {
  document.documentElement.lang = language;
  for (const [name, colour] of Object.entries(colours)) {
    document.documentElement.style.setProperty(`--${name}`, colour);
  }
}

/** @param {Setup} setup */
export function setUp(setup) {
  const { kind, title, details, words, editor = "" } = setup;
  setLook(setup);
  set(byId("to-editor"), { hidden: !editor, href: addressOf("editor.html") }).textContent = editor;
  set(byId("game"), { "data-kind": kind });
  set(byId("players"), { "aria-label": words.players });
  set(byId("clock"), { title: words.clock });
  set(byId("more"), { "aria-label": words.more });
  byId("title").textContent = title;
  byId("details").textContent = details;
  for (const id of ["board", "hand"]) byId(id).replaceChildren();
}

/**
 * @param {Setup} setup
 * @param {State} state
 * @param {boolean} online
 */
export function showGame({ title, details, words }, state, online) {
  byId("plain").hidden = true;
  set(byId("game"), {
    hidden: false,
    "data-offline": !online,
    "data-your-turn": state.yourTurn,
    "data-over": Boolean(state.result),
    "data-watching": state.seat === null,
  });
  const first = state.yourTurn ? `● ${words.yourTurn}` : state.result?.headline;
  document.title = [online ? first : words.offline, title, details].filter(Boolean).join(" · ");
}

/** @param {Closed} closed */
export function showClosed({ language, title, text }) {
  const [, heading, paragraph] = byId("plain").children;
  document.documentElement.lang = language;
  document.title = heading.textContent = title;
  paragraph.textContent = text;
  set(byId("plain"), { hidden: false, "data-closed": true });
  byId("plain").nextElementSibling?.remove();
}

/**
 * @param {Card[]} cards
 * @param {State} state
 * @param {Words} words
 */
export function showCards(cards, { names, notes, seat }, words) {
  const named = cards.map((card) => ({
    ...card,
    title: card.title ?? names[card.seat ?? 0],
    note: notes[card.seat ?? -1] || card.note,
    said: notes[card.seat ?? -1] ? "" : card.said,
    you: card.seat === seat ? words.you : "",
  }));
  sync(byId("players"), named, (card) => {
    const flags = { "data-lit": card.lit, "data-own": Boolean(card.you), "data-seat": card.seat };
    const item = html("li", flags, html("bdi", { title: card.title }, card.title));
    if (card.stone) {
      const stone = { class: "stone", "data-colour": card.stone, "data-crowned": card.crowned };
      item.append(html("span", { ...stone, role: "img", "aria-label": words[card.stone] }));
    }
    if (card.you) item.append(html("em", {}, card.you));
    const inWords = card.said ? { role: "img", "aria-label": card.said, title: card.said } : {};
    if (card.note) item.append(html("small", inWords, card.note));
    if (card.score) item.append(html("b", {}, card.score));
    if (card.backs) {
      const backs = Object.entries(card.backs).map(([colour, count]) => {
        const label = { role: "img", "aria-label": `${words[colour]} ×${count}` };
        return html("span", { class: "back", "data-colour": colour, ...label }, String(count));
      });
      item.append(html("div", {}, ...backs));
    }
    return item;
  });
}

/** @param {Prompt} prompt */
export function showPrompt({ status, remark, buttons, warns, isResult }) {
  set(byId("prompt"), { "data-warns": warns, "data-result": isResult });
  byId("status").textContent = status;
  byId("remark").textContent = remark;
  showButtons(byId("choices"), buttons);
}

/**
 * @param {string} request It waits for an answer.
 * @param {Button[]} buttons
 */
export function showRequest(request, buttons) {
  byId("request").hidden = !request;
  byId("news").textContent = request;
  showButtons(byId("answers"), buttons);
}

/** @param {Button[]} buttons */
export function showTools(buttons) {
  const tools = byId("tools");
  showButtons(tools, buttons);
  tools.onclick = () => tools.togglePopover(false);
}

/**
 * @param {HTMLElement} host
 * @param {Button[]} buttons
 */
function showButtons(host, buttons) {
  const create = (/** @type {Button} */ { label, tone, back, action }) =>
    back
      ? html(
          "button",
          { type: "button", class: "back", "data-colour": back, "aria-label": label },
          "+",
        )
      : html("button", { type: "button", "data-tone": tone, "data-action": action }, label);
  sync(host, buttons, create).forEach((button, place) => {
    button.onclick = buttons[place].press;
  });
}

/**
 * Has a screen reader say these lines.
 * @param {string[]} lines
 */
export function speak(lines) {
  const log = byId("spoken");
  if (lines.length) log.append(html("p", {}, lines.slice(-MOST_SPOKEN).join(" ")));
  if (log.children.length > MOST_SPOKEN) log.children[0].remove();
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 */
export async function confirm(question, yes, no) {
  const agree = html("button", { value: "yes", "data-tone": "grave" }, yes);
  const answers = [html("button", { autofocus: true }, no), agree];
  return (await showDialog(question, [], answers)) === "yes";
}

/**
 * @param {Setup} setup
 * @returns {Button}
 */
export function rulesButton({ rules, words }) {
  const press = () => {
    const terms = rules.flatMap(([name, text]) => [html("dt", {}, name), html("dd", {}, text)]);
    const list = html("dl", { tabindex: 0 }, ...terms);
    showDialog(words.rules, [list], [html("button", { autofocus: true }, words.back)]);
  };
  return { label: words.rules, action: "rules", press };
}

/**
 * @param {string} heading
 * @param {Element[]} content
 * @param {Element[]} buttons
 * @returns {Promise<string>} The value of the button that closed it.
 */
function showDialog(heading, content, buttons) {
  const dialog = /** @type {HTMLDialogElement} */ (set(byId("dialog"), { "aria-label": heading }));
  const form = html("form", { method: "dialog" }, ...buttons);
  dialog.replaceChildren(html("h2", {}, heading), ...content, form);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
