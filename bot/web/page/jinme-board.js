// A Jinmetori board. It knows no rules: it is given a scene and what to mark, and reports cells.

import { cheapest, distance, html, set, svg } from "./dom.js";
import { arrowKeys, dragging } from "./input.js";
import * as draw from "./jinme-drawing.js";

/** @import { Grid, JinmeScene, Point, Words } from "./types.js" */

/**
 * @typedef {object} Marks
 * @property {string[]} [legal] The viewer may place a stone on these cells.
 * @property {string[]} [offered] These are picked out, for a special move.
 * @property {string[]} [ringed] These are selected or previewed.
 * @property {string[]} [pending] These show a move that is not yet confirmed.
 * @property {string[]} [movable] The stones on these may be dragged.
 * @property {Record<string, string>} [notes] One more state of a cell, as a key of the words.
 * @property {string} [stone] The colour that a mouse shows over a legal cell.
 */

/**
 * @typedef {object} BoardListener
 * @property {(cell: string) => void} tap
 * @property {(cell: string) => void} [lift] A movable stone is being dragged.
 */

const MARGIN = 14;

export class JinmeBoard {
  /** @type {Map<string, SVGElement>} */
  #cells = new Map();
  /** @type {draw.Layout} */
  #layout;
  #stones = svg("g", { class: "stones" });
  #marks = svg("g");
  #held = svg("g", { class: "held" });
  /** @type {string[]} */
  #movable = [];
  #drawn = "";
  #picture;
  #words;
  #tabStop;

  /**
   * @param {HTMLElement} host
   * @param {Grid} grid
   * @param {Words} words
   * @param {BoardListener} listener
   */
  constructor(host, { sides, rows, holes }, words, listener) {
    const centres = new Map(rows.flat().map(([name, x, y]) => [name, draw.scaled([x, y])]));
    this.#layout = { sides, centres };
    this.#words = words;
    const outlines = [...centres.values()].map((at) => draw.corners(sides, at));
    const gaps = holes.map((at) => draw.corners(sides, draw.scaled(at)));
    const slab = pathOf(outlines);
    const cursor = svg("polygon", { class: "cursor", points: draw.corners(sides).join(" ") });
    const cellRows = rows.map((row) =>
      svg("g", { role: "row" }, ...row.map(([name]) => this.#cell(name))),
    );
    this.#picture = svg(
      "svg",
      { viewBox: viewBox([...outlines, ...gaps].flat()), role: "grid", "aria-label": words.board },
      svg("path", { d: pathOf(gaps), class: "holes" }),
      svg("path", { d: slab, class: "side" }),
      svg("path", { d: slab, class: "slab" }),
      ...cellRows,
      svg(
        "g",
        { class: "above", "aria-hidden": "true" },
        shading(),
        this.#stones,
        this.#marks,
        cursor,
        this.#held,
      ),
    );
    const area = html("div", { class: "jinme" }, this.#picture);
    host.append(area);

    this.#tabStop = arrowKeys(area, "[data-cell]");
    set([...this.#cells.values()][centres.size >> 1], { tabindex: 0 });
    area.addEventListener("focusin", ({ target }) => {
      set(cursor, { transform: `translate(${draw.centre(this.#layout, cellOf(target))})` });
    });
    area.addEventListener("click", ({ target }) => cellOf(target) && listener.tap(cellOf(target)));
    this.#listenToKeys(area, listener);
    dragging(area, (pressed) => this.#drag(cellOf(pressed), listener));
  }

  /**
   * @param {JinmeScene} scene
   * @param {Marks} marks
   */
  show(scene, marks = {}) {
    const drawn = JSON.stringify([scene, marks]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { legal = [], offered = [], ringed = [], pending = [], movable = [] } = marks;
    this.#movable = movable;
    set(this.#picture, {
      "data-stone-in-hand": marks.stone,
      "data-choosing": offered.length + ringed.length > 0,
    });
    for (const [name, cell] of this.#cells) {
      const stone = scene.stones[name];
      const isOpen = (offered.length ? offered : legal).includes(name);
      const isBarred = scene.barred.includes(name) && !isOpen;
      const area = scene.areas.find(({ cells }) => cells.includes(name))?.area;
      const states = [
        stone,
        scene.double.includes(name) && "double",
        isOpen && "playable",
        isBarred && "barred",
        marks.notes?.[name],
      ];
      const said = states.map((state) => state && this.#words[state]);
      set(cell, {
        "data-stone": stone,
        "data-legal": legal.includes(name),
        "data-offered": offered.includes(name),
        "data-movable": movable.includes(name),
        "data-named": !stone && scene.named.includes(name),
        "data-barred": isBarred,
        "data-note": marks.notes?.[name],
        "data-pending": pending.includes(name),
        "aria-selected": String(ringed.includes(name)),
        "aria-label": [name, ...said, area && `${this.#words.area} ${area}`]
          .filter(Boolean)
          .join(", "),
      });
    }
    const ring =
      (/** @type {string} */ name, /** @type {number} */ radius) => (/** @type {string} */ cell) =>
        draw.disc(draw.centre(this.#layout, cell), radius, name);
    this.#stones.replaceChildren(...draw.stones(this.#layout, scene));
    this.#marks.replaceChildren(
      ...draw.marks(this.#layout, scene, [...ringed, ...pending]),
      ...offered.filter((cell) => scene.stones[cell]).map(ring("offer", 40)),
      ...ringed.map(ring("ring edge", 45)),
      ...ringed.map(ring("ring", 45)),
      ...pending.map(ring("waiting", 20)),
    );
  }

  focus() {
    this.#tabStop()?.focus();
  }

  /** @param {string} name */
  #cell(name) {
    const cell = svg(
      "g",
      { role: "gridcell", tabindex: -1, "data-cell": name },
      svg("polygon", { points: draw.corners(this.#layout.sides).join(" ") }),
      draw.label([0, 0], name),
      svg("path", { d: "M-8-8 8 8M8-8-8 8" }),
      draw.disc([0, 0], 40),
    );
    this.#cells.set(
      name,
      set(cell, { transform: `translate(${draw.centre(this.#layout, name)})` }),
    );
    return cell;
  }

  /**
   * Enter or Space taps a cell, and typing a cell's name goes to it.
   * @param {HTMLElement} area
   * @param {BoardListener} listener
   */
  #listenToKeys(area, listener) {
    let typed = "";
    area.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" || event.key === " ") {
        event.preventDefault();
        if (!event.repeat) listener.tap(cellOf(event.target));
      } else if (/^\w$/.test(event.key)) {
        typed = (/\d/.test(event.key) ? typed : "") + event.key.toLowerCase();
        this.#cells.get(typed)?.focus();
      }
    });
  }

  /**
   * @param {string} from
   * @param {BoardListener} listener
   * @returns {import("./input.js").Drag | null}
   */
  #drag(from, listener) {
    if (!this.#movable.includes(from)) return null;
    listener.lift?.(from);
    const colour = this.#cells.get(from)?.dataset.stone ?? "";
    const onBoard = (/** @type {Point} */ [x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(this.#picture.getScreenCTM()?.inverse());
      return /** @type {Point} */ ([point.x, point.y]);
    };
    return {
      move: (at) => this.#held.replaceChildren(draw.stone(onBoard(at), colour, 56)),
      drop: (at) => {
        this.#held.replaceChildren();
        if (!at) return;
        const gap = (/** @type {string} */ cell) =>
          distance(draw.centre(this.#layout, cell), onBoard(at));
        const to = cheapest([...this.#cells.keys()], gap);
        if (to && to !== from && gap(to) < draw.PITCH * 0.75) listener.tap(to);
      },
    };
  }
}

/** @param {EventTarget | null} target */
function cellOf(target) {
  return /** @type {Element} */ (target).closest("[data-cell]")?.getAttribute("data-cell") ?? "";
}

/** @param {Point[][]} polygons */
function pathOf(polygons) {
  return polygons.map((points) => `M${points.join(" ")}z`).join("");
}

/** @param {Point[]} points */
function viewBox(points) {
  const [xs, ys] = [0, 1].map((n) => points.map((at) => at[n]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + 1.5 * MARGIN - top].join(
    " ",
  );
}

/** The light that falls on each colour's stones, and the hatching that tells a hole from one. */
function shading() {
  const gradients = ["black", "white"].map((colour) => {
    const stops = [0, 1].map((offset) => svg("stop", { offset }));
    return svg("radialGradient", { id: `${colour}-face`, cx: 0.36, cy: 0.3, r: 0.75 }, ...stops);
  });
  const size = { width: 18, height: 18 };
  const turned = { id: "hatch", patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  const stripe = svg("path", { d: "M9 0V18" });
  return svg(
    "defs",
    {},
    ...gradients,
    svg("pattern", { ...turned, ...size }, svg("rect", size), stripe),
  );
}
