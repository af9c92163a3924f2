// Draws a tile, for the table and for a hand. A tile's name is its colour's letter and two numbers.

import { fill, svg } from "./dom.js";

/** @import { Words } from "./types.js" */

/** Each number's pips, as places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 1, 2, 6, 7, 8]];

/**
 * A tile or, with one number, half of one. It is centred on the origin.
 * @param {string} colour
 * @param {number[]} numbers From left to right, or from top to bottom.
 * @param {number} width
 * @param {number} height
 */
export function tileShape(colour, numbers, width, height) {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const half = long / numbers.length;
  /** @type {(along: number, across: number) => string} */
  const at = (along, across) => (height > width ? `${across} ${along}` : `${along} ${across}`);
  const pips = numbers.flatMap((number, side) =>
    PIPS[number].map((place) => {
      const along = (side + 0.5) * half - long / 2 + ((place % 3) - 1) * half * 0.24;
      return `M${at(along, (Math.floor(place / 3) - 1) * half * 0.24)}h0`;
    }),
  );
  const plate = (/** @type {string} */ name, /** @type {number} */ inset) => {
    const size = { width: width - 2 * inset, height: height - 2 * inset, rx: short / 7 - inset };
    return svg("rect", { class: name, x: inset - width / 2, y: inset - height / 2, ...size });
  };
  const tile = svg(
    "g",
    { class: "tile", "data-colour": colour },
    plate("halo", -short / 12),
    plate("shadow", 0),
    plate("outline", 0),
    plate("rim", short / 40),
    plate("body", short / 17),
    svg("path", { d: pips.join(""), "stroke-width": half * 0.185 }),
  );
  if (numbers.length === 2) {
    // The letter tells the colour to those who cannot see it. The one-set games have only white.
    const gap = colour === "W" ? 0 : 0.22;
    const d = [-half, half].map((side) => `M${at(0, side * gap)}L${at(0, side * 0.37)}`).join("");
    tile.append(svg("path", { d, "stroke-width": half / 30 }));
    if (gap) tile.append(svg("text", { "font-size": half * 0.3 }, colour));
  }
  return tile;
}

/**
 * A tile that stands upright, as in a hand.
 * @param {string} name
 */
export function standingTile(name) {
  const shape = tileShape(name[0], [...name.slice(1)].map(Number), 30, 60);
  return svg("svg", { viewBox: "-15 -30 30 60", "aria-hidden": "true" }, shape);
}

/**
 * What a screen reader calls a tile or an end.
 * @param {string} name
 * @param {Words} words
 */
export function spoken(name, words) {
  const numbers = [...name.slice(1)].join("-");
  return name[0] === "W" ? numbers : fill(words.coloured, { colour: words[name[0]], numbers });
}
