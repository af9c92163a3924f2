// The moves so far, and the buttons that step through them.

import { html, set, svg } from "./dom.js";

/** @import { Ply, State, Words } from "./types.js" */

/** Each button's key, its icon, and how far it steps. */
const STEPS = /** @type {const} */ ({
  first: ["Home", "M6 5v14M18 5l-8 7 8 7", -Infinity],
  previous: ["ArrowLeft", "M15 5l-8 7 8 7", -1],
  next: ["ArrowRight", "M9 5l8 7-8 7", 1],
  last: ["End", "M18 5v14M6 5l8 7-8 7", Infinity],
});

/** @param {Ply["parts"]} parts */
export const chips = (parts) =>
  parts.map(([colour, text]) => html("span", { "data-colour": colour }, text));

export class MoveList {
  /** @type {Ply[]} */
  #plies = [];
  #shown = 0;
  /** 1 picks out the move that is played from a position, and 0 the one that led to it. */
  lead = 0;
  #list = html("ol", { tabindex: 0 });
  #buttons;
  #stepTo;

  /**
   * @param {HTMLElement} host
   * @param {(ply: number | null, step?: number) => void} stepTo Null stands for the latest position.
   */
  constructor(host, stepTo) {
    this.#stepTo = stepTo;
    this.#buttons = Object.entries(STEPS).map(([name, [, d, step]]) => {
      const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
      const button = html("button", { type: "button", "data-step": name }, icon);
      button.onclick = () => this.#go(this.#shown + step, step);
      return { name, step, button };
    });
    host.append(this.#list, ...this.#buttons.map(({ button }) => button));
    new ResizeObserver(() => this.#scroll()).observe(this.#list);
  }

  get length() {
    return this.#plies.length;
  }

  /** @param {Words} words */
  setUp(words) {
    set(this.#list, { "aria-label": words.moves });
    for (const { name, button } of this.#buttons) {
      set(button, { "aria-label": words[name], title: words[name] });
    }
  }

  /**
   * Returns the moves that are new, and whether any old one is gone.
   * @param {State["plies"]} change
   */
  update({ kept, added }) {
    const plies = [...this.#plies.slice(0, kept), ...added];
    // A new socket sends the whole list, of which most is known.
    let same = kept;
    while (plies[same] && JSON.stringify(plies[same]) === JSON.stringify(this.#plies[same])) same++;
    const isRewritten = same < this.length;
    for (const item of [...this.#list.children].slice(same)) item.remove();
    this.#list.append(...plies.slice(same).map((ply, n) => this.#item(ply, same + n + 1)));
    this.#plies = plies;
    return { added: plies.slice(same), isRewritten };
  }

  /** @param {number} ply */
  told(ply) {
    return this.#plies[ply - 1]?.told ?? "";
  }

  /** @param {{ply: number, label: string}[]} mistakes */
  mark(mistakes) {
    [...this.#list.children].forEach((item, place) => {
      const label = mistakes.find(({ ply }) => ply === place)?.label;
      set(item, { "data-mistake": Boolean(label) });
      set(item.children[0], { "aria-description": label });
    });
  }

  /** @param {number | null} ply */
  select(ply) {
    const current = this.#list.children[(ply ?? this.length) - 1 + this.lead]?.firstElementChild;
    const before = this.#list.querySelector("[aria-current]");
    this.#shown = ply ?? this.length;
    for (const { step, button } of this.#buttons) {
      set(button, { "aria-disabled": String(step < 0 ? !this.#shown : ply === null) });
    }
    if (before === current) return;
    before?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    this.#scroll();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = Object.values(STEPS).find(([key]) => key === event.key)?.[2];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#go(this.#shown + step, step);
  }

  /**
   * @param {number} ply
   * @param {number} [step]
   */
  #go(ply, step) {
    this.#stepTo(ply >= this.length || !this.length ? null : Math.max(0, ply), step);
  }

  #scroll() {
    const place = Math.min(this.#shown + this.lead, this.length) - 1;
    const item = /** @type {HTMLElement | undefined} */ (this.#list.children[place]);
    const { clientWidth, clientHeight } = this.#list;
    this.#list.scrollTo(
      item ? item.offsetLeft - (clientWidth - item.offsetWidth) / 2 : 0,
      item ? item.offsetTop - (clientHeight - item.offsetHeight) / 2 : 0,
    );
  }

  /**
   * @param {Ply} ply
   * @param {number} number
   */
  #item({ parts, told }, number) {
    const attributes = { type: "button", tabindex: -1, title: told };
    const button = html("button", attributes, html("small", {}, String(number)), ...chips(parts));
    button.onclick = () => this.#go(number - this.lead);
    return html("li", {}, button);
  }
}
