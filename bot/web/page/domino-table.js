// A domino table. It knows no rules: it is given laid tiles and open ends, and reports an end.

import { Camera } from "./camera.js";
import { centreOf, cheapest, distance, fill, html, set, svg, sync, wantsMotion } from "./dom.js";
import { spoken, tileShape } from "./domino-tile.js";
import { arrowKeys } from "./input.js";

/** @import { Box, DominoScene, End, Laid, Link, Point, Words } from "./types.js" */

/**
 * @typedef {object} Marks
 * @property {number[] | null} [lit] These ends are picked out, and the others fade.
 * @property {Laid[]} [proposed] These tiles are not on the table yet.
 * @property {boolean} [pending]
 * @property {(tile: string) => Point | undefined} [origin] Where on the screen a new tile is from.
 */

const UNIT = 10;
const HALF = 3 * UNIT;
const RIDER_SIZE = 0.8;
const BADGE = 38;
const MARGIN = 14;
const TRAVEL_MS = 320;
/** A badge tries these turns away from its end's open side, in sixteenths of a circle. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8];

export class DominoTable {
  /** @type {DominoScene} */
  #scene = { tiles: [], ends: [], links: [] };
  /** @type {Laid[]} */
  #tiles = [];
  /** @type {number[] | null} */
  #lit = null;
  /** @type {HTMLElement[]} */
  #badges = [];
  #isNew = true;
  #laid = svg("g");
  #links = svg("g", { class: "links" });
  #world = svg("g", { class: "world" }, this.#links, this.#laid);
  #ends = html("div", { class: "ends", role: "group" });
  #area = html("div", { class: "table" });
  #camera = new Camera(this.#area, (smoothly) => this.#place(smoothly));
  #tabStop = arrowKeys(this.#ends, "button:not([data-faded])");
  #words;
  #tap;

  /**
   * @param {HTMLElement} host
   * @param {Words} words
   * @param {(end: number | null) => void} tap It is given null for a tap on the bare cloth.
   */
  constructor(host, words, tap) {
    this.#words = words;
    this.#tap = tap;
    const picture = svg("svg", { role: "img", "aria-label": words.table }, this.#world);
    picture.onclick = ({ clientX, clientY }) =>
      tap(this.litEndNear([clientX, clientY], 1.3 * BADGE));
    /** @type {[string, string, () => void][]} */
    const zooms = [
      [words.zoomIn, "M5 12h14M12 5v14", () => this.#camera.zoom(1.4)],
      [words.zoomOut, "M5 12h14", () => this.#camera.zoom(1 / 1.4)],
      [words.fit, "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5", () => this.#fit(true)],
    ];
    const buttons = zooms.map(([title, d, onclick]) => {
      const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
      return Object.assign(html("button", { type: "button", title, "aria-label": title }, icon), {
        onclick,
      });
    });
    set(this.#ends, { "aria-label": words.ends });
    this.#area.append(picture, html("div", { class: "zoom" }, ...buttons), this.#ends);
    host.append(this.#area);
    new ResizeObserver(() => this.#fit(false)).observe(this.#area);
  }

  /**
   * @param {DominoScene} scene
   * @param {Marks} marks
   */
  show(scene, { lit = null, proposed = [], pending = false, origin } = {}) {
    const before = new Set(this.#tiles.map(placeOf));
    const older = proposed.length
      ? scene.tiles.map((tile) => ({ ...tile, last: false }))
      : scene.tiles;
    this.#scene = scene;
    this.#lit = lit;
    this.#tiles = [...older, ...proposed].sort((a, b) => Number(!!a.rider) - Number(!!b.rider));
    const arrivals = this.#tiles.filter((tile) => !before.has(placeOf(tile)));
    sync(this.#laid, this.#tiles, laidTile, placeOf).forEach((element, place) => {
      const tile = this.#tiles[place];
      const isProposed = proposed.includes(tile);
      sync(element, [tile.numbers], () => shapeOf(tile));
      set(element, {
        "data-dim": tile.dim,
        "data-last": tile.last || (isProposed && !tile.rider),
        "data-proposed": isProposed && !pending,
        "data-pending": isProposed && pending,
      });
      const from =
        !this.#isNew && arrivals.length <= 6 && arrivals.includes(tile) && origin?.(tile.tile);
      if (from && wantsMotion()) this.#travel(element, tile, from);
    });
    sync(this.#links, scene.links, link);
    this.#showEnds(scene.ends, lit);

    const wanted = [...arrivals.map(boxOf), ...(lit ?? []).map((end) => squareOf(scene.ends[end]))];
    const { isManual, view } = this.#camera;
    if (this.#isNew || this.#tiles.length < before.size - 2) this.#fit(!this.#isNew);
    else if (!isManual && !this.#camera.shows(this.#extent(), 0)) this.#fit(true);
    else {
      if (isManual && !wanted.every((box) => this.#camera.shows(box, BADGE))) {
        this.#camera.fit(around(wanted), BADGE, view.scale);
      }
      this.#place(true);
    }
    this.#isNew = false;
  }

  /** @param {Point} onScreen */
  holds([x, y]) {
    const { left, top, right, bottom } = this.#area.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  }

  /**
   * The nearest lit end to a point on the table, if one is within so many pixels.
   * @param {Point} at
   */
  litEndNear(at, within = Number.POSITIVE_INFINITY) {
    if (!this.holds(at)) return null;
    const gap = (/** @type {number} */ end) => distance(centreOf(this.#badges[end]), at);
    const nearest = cheapest(this.#lit ?? [], gap);
    return nearest !== undefined && gap(nearest) <= within ? nearest : null;
  }

  /** @param {number | null} end The one that a dragged tile would be dropped on. */
  aimAt(end) {
    for (const [place, badge] of this.#badges.entries())
      set(badge, { "data-aimed": place === end });
  }

  focus() {
    this.#tabStop()?.focus();
  }

  /**
   * @param {End[]} ends
   * @param {number[] | null} lit
   */
  #showEnds(ends, lit) {
    this.#badges = sync(this.#ends, ends, ({ end }) => {
      const name = end
        ? fill(this.#words.end, { end: spoken(end, this.#words) })
        : this.#words.open;
      const flags = end ? { "data-end": end, "data-colour": end[0] } : { "data-opening": true };
      const letter = html("small", {}, end.slice(0, 1).replace("W", ""));
      const face = html("span", {}, letter, end.slice(1) || "+");
      // With what is written on it, which is what someone who steers by voice will say.
      const label = letter.textContent ? `${end}, ${name}` : name;
      return html("button", { type: "button", "aria-label": label, ...flags }, html("i"), face);
    });
    this.#badges.forEach((badge, place) => {
      const isLit = lit?.includes(place);
      set(badge, { "data-lit": isLit, "data-faded": Boolean(lit) && !isLit, tabindex: -1 });
      badge.onclick = () => this.#tap(place);
    });
    this.#tabStop();
  }

  /** All that should be in view, with the badges as large as they are now. */
  #extent() {
    const radius = BADGE / 2 / this.#camera.view.scale;
    const badges = this.#scene.ends.map(({ at, side }) => {
      const reach = (HALF / 2 + 1.2 * radius) / (Math.hypot(...side) || 1);
      const [x, y] = at.map((part, n) => part * UNIT + side[n] * reach);
      return /** @type {Box} */ ([x - radius, y - radius, x + radius, y + radius]);
    });
    return around([...this.#tiles.map(boxOf), ...this.#scene.links.map(boxOf), ...badges]);
  }

  /** @param {boolean} smoothly */
  #fit(smoothly) {
    const { clientWidth, clientHeight } = this.#area;
    const largest = Math.min(2.2, Math.max(1.1, Math.min(clientWidth, clientHeight) / 280));
    this.#camera.isManual = false;
    // A badge takes more of the table the smaller the scale is, so the fit settles in steps.
    for (let step = 0; step < 4; step++) this.#camera.fit(this.#extent(), MARGIN, largest);
    this.#place(smoothly);
  }

  /**
   * Moves the tiles to the camera's view. The badges keep their size, and keep clear of each other.
   * @param {boolean} smoothly
   */
  #place(smoothly) {
    const { x, y, scale } = this.#camera.view;
    set(this.#area, { "data-smooth": smoothly, "data-manual": this.#camera.isManual });
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    /** @type {Point[]} */
    const taken = [];
    this.#scene.ends.forEach(({ at, side }, place) => {
      const target = this.#camera.toArea(at.map((part) => part * UNIT));
      const reach = side[0] || side[1] ? (HALF / 2) * scale + BADGE * 0.58 : 0;
      const { spot, angle, length } = freeSpot(target, Math.atan2(side[1], side[0]), reach, taken);
      taken.push(spot);
      const { style } = this.#badges[place];
      style.translate = `${spot[0]}px ${spot[1]}px`;
      style.setProperty("--angle", `${angle + Math.PI}rad`);
      style.setProperty("--reach", `${length - (HALF / 2) * scale + 3}px`);
    });
  }

  /**
   * @param {SVGElement} element
   * @param {Laid} tile
   * @param {Point} from
   */
  #travel(element, tile, from) {
    const [x, y] = this.#camera.toDrawing(from);
    const [left, top, right, bottom] = boxOf(tile);
    const turn = right - left > bottom - top ? 90 : 0;
    const start = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${1.1 / this.#camera.view.scale})`;
    const end = `${element.style.transform} rotate(0deg) scale(1)`;
    element.animate({ transform: [start, end] }, { duration: TRAVEL_MS, easing: "ease-out" });
  }
}

/** @type {(laid: {box: Box}) => Box} */
const boxOf = ({ box: [left, top, right, bottom] }) => [
  left * UNIT,
  top * UNIT,
  right * UNIT,
  bottom * UNIT,
];

/** @type {(end: End) => Box} */
const squareOf = ({ at: [x, y] }) => boxOf({ box: [x - 1.5, y - 1.5, x + 1.5, y + 1.5] });

/** @type {(tile: Laid) => string} */
const placeOf = ({ tile, box }) => `${tile} ${box}`;

/** @type {(boxes: Box[]) => Box} */
function around(boxes) {
  if (!boxes.length) return [0, 0, 2 * HALF, HALF];
  const [left, top, right, bottom] = [0, 1, 2, 3].map((side) => boxes.map((box) => box[side]));
  return [Math.min(...left), Math.min(...top), Math.max(...right), Math.max(...bottom)];
}

/** @param {{box: Box, rider?: boolean}} laid */
function laidTile(laid) {
  const [left, top, right, bottom] = boxOf(laid);
  const element = svg("g", { "data-rider": laid.rider });
  element.style.transform = `translate(${(left + right) / 2}px, ${(top + bottom) / 2}px)`;
  return element;
}

/** @param {Laid} laid */
function shapeOf(laid) {
  const [left, top, right, bottom] = boxOf(laid);
  const size = laid.rider ? RIDER_SIZE : 1;
  return tileShape(laid.tile[0], laid.numbers, (right - left) * size, (bottom - top) * size);
}

/**
 * A boxed-in end goes on from a copy of its half, to which a dotted line leads.
 * @param {Link} joined
 */
function link(joined) {
  const [from, to] = [joined.from, joined.to].map(([x, y]) => [x * UNIT, y * UNIT]);
  const copy = set(laidTile(joined), { "data-dim": true });
  copy.append(tileShape(joined.end[0], [Number(joined.end[1])], HALF, HALF));
  const dots = [from, to].map(([cx, cy]) => svg("circle", { cx, cy, r: 8 }));
  return svg("g", {}, svg("polyline", { points: `${from} ${to}` }), ...dots, copy);
}

/**
 * The nearest place round a point, from the given side on, that no other badge has.
 * @type {(target: Point, side: number, reach: number, taken: Point[]) => {spot: Point, angle: number, length: number}}
 */
function freeSpot([x, y], side, reach, taken) {
  for (let length = reach; ; length += BADGE / 2) {
    for (const turn of TURNS) {
      const angle = side + (turn * Math.PI) / 8;
      /** @type {Point} */
      const spot = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
      if (taken.every((other) => distance(spot, other) >= BADGE)) return { spot, angle, length };
    }
  }
}
