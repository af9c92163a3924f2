// A player's tiles, and the hands that a round's end reveals. Neither knows any rule.

import { centreOf, html, set, sync } from "./dom.js";
import { spoken, standingTile } from "./domino-tile.js";
import { arrowKeys, dragging } from "./input.js";

/** @import { DominoPosition, Point, Revealed, Words } from "./types.js" */

/**
 * @typedef {object} Marks
 * @property {string[] | null} [lit] These tiles are picked out, and the others are dimmed.
 * @property {string} [selected]
 * @property {string[]} [gone] These are on their way to the table, and keep their places.
 */

/**
 * @typedef {object} HandListener
 * @property {(tile: string) => void} tap
 * @property {(tile: string) => boolean} lift Whether the tile may be dragged.
 * @property {(at: Point) => void} move
 * @property {(tile: string, at: Point | null) => void} drop
 */

const GAP = 8;
const NARROWEST = 20;
const WIDEST = 56;

export class DominoHand {
  #rack = html("div", { class: "rack", role: "group", "data-hand": true });
  #caption = html("p");
  #area = html("div", { class: "hand" }, this.#rack, this.#caption);
  #tabStop = arrowKeys(this.#rack, "[data-tile]:not([data-gone])");
  #words;
  #host;

  /**
   * @param {HTMLElement} host
   * @param {Words} words
   * @param {HandListener} listener
   */
  constructor(host, words, listener) {
    this.#words = words;
    this.#host = host;
    set(this.#rack, { "aria-label": words.hand });
    this.#rack.onclick = ({ target }) => tileOf(target) && listener.tap(tileOf(target));
    dragging(this.#rack, (pressed) => {
      const tile = tileOf(pressed);
      if (!tile || !listener.lift(tile)) return null;
      const held = html("div", { class: "dragged" }, standingTile(tile));
      document.body.append(held);
      return {
        move: (at) => {
          held.style.translate = `${at[0]}px ${at[1]}px`;
          listener.move(at);
        },
        drop: (at) => {
          held.remove();
          listener.drop(tile, at);
        },
      };
    });
    new ResizeObserver(() => this.#arrange()).observe(this.#rack);
  }

  /**
   * @param {DominoPosition["hand"]} hand
   * @param {Marks} marks
   */
  show(hand, { lit = null, selected, gone = [] } = {}) {
    if (!hand) return this.#area.remove();
    if (!this.#area.isConnected) this.#host.append(this.#area);
    const create = (/** @type {string} */ tile) =>
      html("button", { type: "button", tabindex: -1, "data-tile": tile }, standingTile(tile));
    sync(this.#rack, hand.tiles, create).forEach((button, place) => {
      const tile = hand.tiles[place];
      const isLit = lit?.includes(tile);
      const drawn = tile === hand.drawn && this.#words.new;
      const said = [spoken(tile, this.#words), isLit && this.#words.playable, drawn];
      set(button, {
        "data-lit": isLit,
        "data-dim": Boolean(lit) && !isLit && tile !== selected,
        "data-gone": gone.includes(tile),
        "data-new": drawn,
        "aria-pressed": String(tile === selected),
        "aria-label": said.filter(Boolean).join(", "),
      });
    });
    this.#caption.textContent = hand.caption;
    this.#arrange();
    this.#tabStop();
  }

  /** @param {string} tile */
  placeOf(tile) {
    const button = this.#rack.querySelector(`[data-tile="${tile}"]`);
    return button?.isConnected ? centreOf(button) : undefined;
  }

  focus() {
    /** @type {HTMLElement | null} */
    const lit = this.#rack.querySelector("[data-lit]:not([data-gone])");
    (lit ?? this.#tabStop())?.focus();
  }

  /** Sets the tiles in even rows, as many as let them be largest. */
  #arrange() {
    const { clientWidth, clientHeight, children, style } = this.#rack;
    const layouts = [1, 2, 3, 4, 5, 6].map((rows) => {
      const columns = Math.ceil(children.length / rows) || 1;
      const width = Math.min(WIDEST, clientWidth / columns - GAP, (clientHeight / rows - GAP) / 2);
      return { columns, width };
    });
    let { columns, width } = layouts.reduce((best, next) =>
      next.width > best.width ? next : best,
    );
    if (width < NARROWEST) {
      width = NARROWEST;
      columns = Math.floor(clientWidth / (width + GAP)) || 1;
      set(this.#rack, { "data-scrolls": true });
    } else set(this.#rack, { "data-scrolls": false });
    style.setProperty("--tile-width", `${Math.floor(width)}px`);
    style.setProperty("--columns", String(columns));
  }
}

/** @param {EventTarget | null} target */
function tileOf(target) {
  return /** @type {Element} */ (target).closest("[data-tile]")?.getAttribute("data-tile") ?? "";
}

/**
 * Each hand at the end of a round, with what it costs.
 * @param {HTMLElement} list
 * @param {(Revealed & {name: string})[]} hands
 * @param {Words} words
 */
export function showRevealed(list, hands, words) {
  set(list, { hidden: !hands.length, "aria-label": words.revealed });
  sync(list, hands, ({ name, tiles, sum, note, lit }) => {
    const label = tiles.map((tile) => spoken(tile, words)).join(", ");
    const picture = html(
      "div",
      label ? { role: "img", "aria-label": label } : {},
      ...tiles.map(standingTile),
    );
    const heading = html("p", {}, html("bdi", {}, name), " ", html("small", {}, note));
    return html("li", { "data-lit": lit }, heading, html("p", {}, sum), picture);
  });
}
