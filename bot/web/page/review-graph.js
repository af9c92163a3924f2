// The graph of a player's chances, which is also a slider over the game's positions.

import { fill, html, set, svg } from "./dom.js";
import { preventFling } from "./input.js";

/** @import { Overview, Progress, Words } from "./types.js" */

export class Graph {
  element = html("div", { id: "graph", role: "slider", tabindex: 0 });
  #caption = html("small");
  #curve = svg("g");
  #cursor = svg("path", { class: "cursor-line" });
  /** @type {number[]} */
  #chances = [];
  #words;
  #plies;

  /**
   * @param {Words} words
   * @param {number} plies
   * @param {(ply: number) => void} stepTo
   */
  constructor(words, plies, stepTo) {
    this.#words = words;
    this.#plies = plies;
    const frame = { viewBox: `0 0 ${plies} 1`, preserveAspectRatio: "none" };
    const picture = svg("svg", frame, this.#curve, this.#cursor);
    this.element.append(picture, this.#caption);
    set(this.element, { "aria-label": words.chances, "aria-valuemin": 0, "aria-valuemax": plies });
    /** @param {PointerEvent} event */
    const scrub = ({ buttons, clientX, pointerId, type }) => {
      if (!buttons) return;
      if (type === "pointerdown") this.element.setPointerCapture(pointerId);
      const { left, width } = picture.getBoundingClientRect();
      const ply = Math.round(plies * Math.min(1, Math.max(0, (clientX - left) / width)));
      if (type === "pointerdown" || String(ply) !== this.element.ariaValueNow) stepTo(ply);
    };
    this.element.onpointerdown = this.element.onpointermove = scrub;
    preventFling(this.element, () => true);
  }

  /** @param {Overview | Progress} frame */
  show(frame) {
    this.#caption.textContent = frame.caption;
    if (frame.type === "progress") return;
    this.#chances = frame.chances;
    const points = frame.chances.map((chance, ply) => `${ply} ${1 - chance}`);
    this.#curve.replaceChildren(
      svg("path", { class: "under", d: `M0 1L${points.join(" ")}V1z` }),
      svg("path", { class: "half", d: `M0 .5H${this.#plies}` }),
      svg("path", { class: "curve", d: `M${points.join(" ")}` }),
      ...frame.mistakes.map(({ ply, own }) =>
        svg("path", { class: "mistake", "data-own": own, d: `M${points[ply]}h0` }),
      ),
    );
  }

  /** @param {number} ply */
  select(ply) {
    const move = fill(this.#words.ply, { n: Math.min(ply + 1, this.#plies), of: this.#plies });
    const chance = ply in this.#chances ? `, ${Math.round(100 * this.#chances[ply])}%` : "";
    set(this.#cursor, { d: `M${ply} 0V1` });
    set(this.element, { "aria-valuenow": ply, "aria-valuetext": move + chance });
  }
}
