// The best moves and the one that was played, with their chances: as buttons, and on the board.

import { byId, html, set, svg, sync } from "./dom.js";
import { placeOf } from "./jinme-controls.js";
import { label } from "./jinme-drawing.js";
import { chips } from "./moves.js";

/** @import { Candidate, DominoTurn, JinmeTurn, Point, Turn, Words } from "./types.js" */

/** @param {Candidate} candidate */
const flags = ({ rank, played }) => ({ "data-rank": rank ?? "none", "data-played": played });

/** @param {Candidate} candidate */
const sign = ({ rank }) => String(rank ?? "✕");

/**
 * @param {HTMLElement} list
 * @param {Candidate[]} candidates
 * @param {Turn | null} turn
 * @param {Words} words
 * @param {(move: string) => void} play
 */
export function showBest(list, candidates, turn, words, play) {
  const best = candidates.filter(({ rank }) => rank);
  const create = () => html("li", {}, html("button", { type: "button" }));
  // Keyed by rank, so that a button keeps the focus while the answer sharpens.
  sync(list, best, create, sign).forEach((item, place) => {
    const candidate = best[place];
    const { move, chance, name, parts, line } = candidate;
    const laid = turn && "plays" in turn ? turn.plays.find((each) => each.move === move) : null;
    const where = [laid?.end && `→ ${laid.end.replace("W", "")}`, laid?.spinner && words.spinner];
    const button = /** @type {HTMLElement} */ (item.children[0]);
    set(button, { ...flags(candidate), title: name }).onclick = () => play(move);
    sync(button, [candidate], () =>
      html(
        "div",
        {},
        html("b", {}, `${sign(candidate)} · ${chance}`),
        html("small", {}, line || where.filter(Boolean).join(" ")),
        html("p", {}, ...chips(parts)),
      ),
    );
  });
}

/**
 * @param {Candidate[]} candidates
 * @param {Turn | null} turn
 */
export function drawAdvice(candidates, turn) {
  for (const old of document.querySelectorAll(".advice")) old.remove();
  if (turn && "plays" in turn) onTheTable(candidates, turn);
  else if (turn) onTheBoard(candidates, turn);
}

/**
 * @param {Candidate[]} candidates
 * @param {JinmeTurn} turn
 */
function onTheBoard(candidates, turn) {
  const centre = (/** @type {string} */ name) => {
    const cell = /** @type {SVGGElement} */ (byId("board").querySelector(`[data-cell="${name}"]`));
    const { e, f } = cell.transform.baseVal[0].matrix;
    return /** @type {Point} */ ([e, f]);
  };
  // The best is drawn last, since two moves may share a cell.
  const marks = [...candidates].reverse().flatMap((candidate) => {
    const { move, chance } = candidate;
    const { cells } = placeOf(move, turn);
    if (!cells.length) return [];
    const path = cells.map(centre);
    const [x, y] = path[path.length - 1];
    const parts = [
      svg("path", { d: `M${path.join("L")}` }),
      // Square, so that it is not taken for a stone or an area.
      svg("rect", { x: x - 41, y: y - 38, width: 82, height: 76, rx: 14 }),
      label([x, y - 18], sign(candidate), "rank"),
      label([x, y + 13], chance),
    ];
    return [svg("g", { class: "advice", ...flags(candidate) }, ...parts)];
  });
  document.querySelector(".above .cursor")?.before(...marks);
}

/**
 * A play's number stands on its tiles, and with its chance at the end that it joins.
 * @param {Candidate[]} candidates
 * @param {DominoTurn} turn
 */
function onTheTable(candidates, turn) {
  const ends = document.querySelectorAll("[data-end]");
  for (const candidate of candidates) {
    const play = turn.plays.find(({ move }) => move === candidate.move);
    /** @type {(host: Element | null | undefined, text: string) => Element | undefined} */
    const tag = (host, text) => {
      if (!host) return;
      const tags = host.querySelector(".advice") ?? html("div", { class: "advice" });
      tags.append(html("b", { ...flags(candidate), "data-text": text }));
      return host.appendChild(tags);
    };
    for (const tile of play?.tiles ?? []) {
      tag(byId("hand").querySelector(`[data-tile="${tile}"]`), sign(candidate));
    }
    const end = play?.end ? ends[play.at] : null;
    const tags = tag(end, `${sign(candidate)} · ${candidate.chance}`);
    if (end instanceof HTMLElement && tags) {
      // By where the end will rest, since the table may still be sliding there.
      const y = Number.parseFloat(end.style.translate.split(" ")[1] ?? "0");
      set(tags, { "data-above": y > byId("board").clientHeight / 2 });
    }
  }
}
