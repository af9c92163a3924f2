// Draws a Jinmetori scene's stones and marks. Neighbouring cells are 100 units apart.

import { cheapest, distance, set, svg } from "./dom.js";

/** @import { Axis, JinmeScene, Point, Shape } from "./types.js" */
/** @typedef {{sides: number, centres: Map<string, Point>}} Layout */

export const PITCH = 100;
const RADIUS = 43;
const FILLET = 26;

/**
 * A cell's corners, round its centre.
 * @param {number} sides
 * @returns {Point[]}
 */
export function corners(sides, [x, y] = [0, 0]) {
  const radius = PITCH / 2 / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, n) => {
    const angle = ((n + 0.5) * 2 * Math.PI) / sides;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** @type {(at: Point, radius: number, name?: string) => SVGElement} */
export const disc = ([cx, cy], r, name) => svg("circle", { cx, cy, r, class: name });

/** @type {(at: Point, text: string, name?: string) => SVGElement} */
export const label = ([x, y], text, name) => svg("text", { x, y, class: name }, text);

/** @type {(colour: string, name: string, ...parts: Element[]) => SVGElement} */
const coloured = (colour, name, ...parts) =>
  svg("g", { class: name, "data-colour": colour }, ...parts);

/** @type {(layout: Layout, cell: string) => Point} */
export const centre = (layout, cell) => layout.centres.get(cell) ?? [0, 0];

/**
 * A stone by itself.
 * @param {Point} at
 * @param {string} colour
 */
export function stone(at, colour, radius = RADIUS) {
  const top = colour === "red" ? diamond(at, radius / 2) : face(at, radius);
  return coloured(colour, "loose", disc(at, radius, "body"), top);
}

/** @type {(at: Point, radius: number) => SVGElement} */
const face = (at, radius) => disc(at, radius * 0.84, "face");

/** @type {(at: Point, reach: number) => SVGElement} */
const diamond = ([x, y], reach) =>
  svg("path", {
    class: "diamond",
    d: `M${x - reach} ${y}L${x} ${y - reach} ${x + reach} ${y} ${x} ${y + reach}z`,
  });

/**
 * @param {Layout} layout
 * @param {JinmeScene} scene
 */
export function stones(layout, scene) {
  const drawn = scene.shapes.map((shape) => territory(layout, shape));
  for (const [cell, colour] of Object.entries(scene.stones)) {
    const at = centre(layout, cell);
    const holders = scene.shapes.filter((shape) => shape.cells.includes(cell));
    const isSmall = scene.small.includes(cell);
    if (isSmall || !holders.length) drawn.push(stone(at, colour, isSmall ? 26 : RADIUS));
    else if (colour === "red") {
      // A red stone that both players count wears half a ring of each colour.
      const half = svg("path", { class: "shared", d: `M${at[0]} ${at[1] - 38}a38 38 0 0 0 0 76` });
      drawn.push(...(holders.length > 1 ? [half] : []), stone(at, colour, 31));
    }
  }
  return drawn;
}

/**
 * Stones that flow together: a neck joins each two neighbours, and a disc fills each gap.
 * @param {Layout} layout
 * @param {Shape} shape
 */
function territory(layout, { colour, cells, outline }) {
  const points = cells.map((cell) => centre(layout, cell));
  const circle = (/** @type {Point} */ [x, y], /** @type {number} */ r) =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  let d = "";
  points.forEach((at, place) => {
    d += circle(at, RADIUS);
    for (const other of points.slice(place + 1)) {
      if (distance(at, other) < PITCH * 1.1) d += neck(at, other);
    }
    const corner = corners(layout.sides, at)[0];
    const gaps = layout.sides === 6 ? [corner, corners(6, at)[1]] : [corner];
    for (const gap of gaps) {
      const around = points.filter((other) => distance(gap, other) < PITCH * 0.75);
      if (around.length === (layout.sides === 6 ? 3 : 4)) d += circle(gap, 33);
    }
  });
  const layers = ["glow", "edge", "body"].map((name) => svg("path", { d, class: name }));
  return coloured(
    colour,
    `territory ${outline}`,
    ...layers,
    ...points.map((at) => face(at, RADIUS)),
  );
}

/** @type {(one: Point, other: Point) => string} */
function neck([x, y], [toX, toY]) {
  const [dx, dy] = [(toX - x) / PITCH, (toY - y) / PITCH];
  // The waist is two arcs, each of which touches both stones.
  const share = RADIUS / (RADIUS + FILLET);
  const along = (PITCH / 2) * share;
  const across = Math.sqrt((RADIUS + FILLET) ** 2 - (PITCH / 2) ** 2) * share;
  const at = (/** @type {number} */ a, /** @type {number} */ b) =>
    `${(x + a * dx - b * dy).toFixed(1)} ${(y + a * dy + b * dx).toFixed(1)}`;
  const arc = `A${FILLET} ${FILLET} 0 0 1`;
  const far = PITCH - along;
  return `M${at(along, across)}${arc} ${at(far, across)}L${at(far, -across)}${arc} ${at(along, -across)}z`;
}

/**
 * The mirror lines, the double stones, the last move and the areas.
 * @param {Layout} layout
 * @param {JinmeScene} scene
 * @param {string[]} busy Cells that carry some other mark.
 */
export function marks(layout, scene, busy) {
  const avoided = [...scene.named, ...scene.placed];
  const drawn = scene.axes.map((axis) =>
    axis.along ? mirror(layout, axis, avoided) : pivot(axis),
  );
  for (const cell of scene.double) {
    const parts = [disc([0, 5], 28), disc([0, -4], 28), label([0, -4], "×2")];
    const second = coloured(scene.stones[cell], "double", ...parts);
    const size = scene.small.includes(cell) ? 0.66 : 1;
    drawn.push(set(second, { transform: `translate(${centre(layout, cell)}) scale(${size})` }));
  }
  for (const cell of scene.vacated) {
    drawn.push(coloured(scene.lastColour, "vacated", disc(centre(layout, cell), 38)));
  }
  for (const cell of scene.placed) {
    const radius = scene.double.includes(cell) || scene.stones[cell] === "red" ? 36 : 20;
    const size = scene.small.includes(cell) ? 0.6 : 1;
    drawn.push(coloured(scene.stones[cell], "last", disc(centre(layout, cell), radius * size)));
  }
  const taken = [...busy, ...scene.placed, ...scene.double];
  const pivots = scene.axes.filter((axis) => !axis.along).map((axis) => scaled(axis.through));
  for (const { colour, cells, area } of scene.areas) {
    const points = cells.map((cell) => centre(layout, cell));
    const middle = [0, 1].map((n) => points.reduce((sum, at) => sum + at[n], 0) / points.length);
    const free = points.filter(
      (at, n) =>
        !taken.includes(cells[n]) &&
        scene.stones[cells[n]] !== "red" &&
        pivots.every((other) => distance(at, other) > 60),
    );
    const best = cheapest(free, (at) => distance(at, middle));
    const [x, y] = best ?? [points[0][0] + 32, points[0][1] - 34];
    const badge = coloured(colour, "area", disc([0, 0], 30), label([0, 0], String(area)));
    badge.setAttribute("transform", `translate(${x} ${y}) scale(${best ? 1 : 0.72})`);
    drawn.push(badge);
  }
  for (const [cell, number] of Object.entries(scene.numbers ?? {})) {
    const at = centre(layout, cell);
    const parts = [disc(at, 29), label(at, String(number))];
    drawn.push(coloured(scene.stones[cell] ?? "white", "numbered", ...parts));
  }
  if (scene.refused) {
    const [x, y] = centre(layout, scene.refused);
    const cross = svg("path", { d: `M${x - 11} ${y - 11}l22 22m0-22-22 22` });
    drawn.push(svg("g", { class: "verdict" }, disc([x, y], 29), cross));
  }
  return drawn;
}

/** @type {(point: Point) => Point} */
export const scaled = ([x, y]) => [x * PITCH, y * PITCH];

/**
 * As long as the shape, or about as long as it is wide, but never far off the board.
 * @param {Layout} layout
 * @param {Axis} axis
 * @param {string[]} avoided The dashes keep off what these cells show.
 */
function mirror(layout, { colour, cells, through, along }, avoided) {
  const [x, y] = scaled(through);
  const [dx, dy] = along ?? [0, 0];
  const offsets = cells.map((cell) => centre(layout, cell)).map((at) => [at[0] - x, at[1] - y]);
  const reaches = offsets.map(([right, down]) => right * dx + down * dy);
  const breadth = 2 * Math.max(...offsets.map(([right, down]) => Math.abs(right * dy - down * dx)));
  const [start, end] = [Math.min(...reaches), Math.max(...reaches)];
  const length = Math.max(end - start + PITCH, breadth);
  const steps = Math.round((3 * length) / PITCH);
  const point = (/** @type {number} */ reach) => [x + reach * dx, y + reach * dy];
  let d = "";
  for (let step = 0; step <= steps; step++) {
    const reach = (start + end) / 2 + (step / steps - 0.5) * length;
    const gapTo = (/** @type {string} */ cell) => distance(centre(layout, cell), point(reach));
    const isOnBoard = [...layout.centres.keys()].some((cell) => gapTo(cell) < PITCH * 0.65);
    if (isOnBoard && avoided.every((cell) => gapTo(cell) > PITCH * 0.4)) {
      d += `M${point(reach - 7)}L${point(reach + 7)}`;
    }
  }
  return coloured(colour, "mirror", svg("path", { d, class: "edge" }), svg("path", { d }));
}

/**
 * The centre of a half turn: two arrows that circle a dot.
 * @param {Axis} axis
 */
function pivot({ colour, through }) {
  const arrows = svg("path", {
    d: "M-13-11A17 17 0 0 1 17 0m-7-5 7 7 6-8M13 11A17 17 0 0 1-17 0m7 5-7-7-6 8",
  });
  const mark = coloured(colour, "pivot", disc([0, 0], 28, "edge"), disc([0, 0], 6), arrows);
  mark.setAttribute("transform", `translate(${scaled(through)})`);
  return mark;
}
