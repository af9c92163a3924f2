// The mover's clock. It counts down from the time left, so the device's own time of day is no matter.

import { set } from "./dom.js";

/** @import { State } from "./types.js" */

export class Clock {
  #timer = 0;
  #digits;
  #cards;

  /**
   * @param {HTMLElement} digits
   * @param {HTMLElement} cards The mover's card shows the share that is left as a bar.
   */
  constructor(digits, cards) {
    this.#digits = digits;
    this.#cards = cards;
  }

  /** @param {State["clock"]} clock */
  show(clock, since = performance.now()) {
    clearTimeout(this.#timer);
    const passed = clock?.running ? (performance.now() - since) / 1000 : 0;
    const left = Math.max(0, (clock?.left ?? 0) - passed);
    const share = clock ? Math.min(1, left / clock.whole) : 0;
    set(this.#digits, { hidden: !clock, "data-low": share < 0.2, "data-stopped": !clock?.running });
    this.#digits.textContent = written(Math.ceil(left));
    this.#cards.style.setProperty("--time-left", String(share));
    if (clock?.running && left) {
      this.#timer = setTimeout(() => this.show(clock, since), (left % 1) * 1000 + 10);
    }
  }
}

/** @param {number} seconds */
function written(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
