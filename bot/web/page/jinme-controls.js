// Turns taps on a Jinmetori board into one of the moves that the server offers.

import { fill } from "./dom.js";
import { JinmeBoard } from "./jinme-board.js";

/** @import { Grid, JinmePosition, JinmeScene, JinmeTurn, Listener, Moment, Setup } from "./types.js" */

export class JinmeControls {
  /** @type {JinmeTurn | null} */
  #turn = null;
  /** @type {string[] | null} The cells picked for the special move, while one is being chosen. */
  #picked = null;
  /** @type {Record<string, string>} */
  #stones = {};
  #board;
  #words;
  #listener;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} _hand
   * @param {Setup} setup
   * @param {Listener} listener
   */
  constructor(host, _hand, { grid, words }, listener) {
    this.#words = words;
    this.#listener = listener;
    this.#board = new JinmeBoard(host, /** @type {Grid} */ (grid), words, {
      tap: (cell) => this.#tap(cell),
      lift: (cell) => this.#pick([cell]),
    });
  }

  /** @param {Moment} moment */
  show({ position, turn, proposed }) {
    let { scene } = /** @type {JinmePosition} */ (position);
    const offer = /** @type {JinmeTurn | null} */ (turn);
    const special = proposed && offer?.special?.moves[proposed.move];
    const cells = special ?? offer?.cells.filter((cell) => cell === proposed?.move) ?? [];
    if (!proposed && !scene.refused) this.#stones = scene.stones;
    if (offer && proposed && !proposed.shown) {
      scene = withMove(scene, cells, (special && offer.special?.stone) || offer.stone);
    }
    this.#turn = proposed?.pending ? null : offer;
    this.#board.show(scene, {
      legal: this.#turn?.cells,
      offered: proposed ? [] : this.#offered(),
      ringed: proposed?.pending ? [] : proposed ? cells : (this.#picked ?? []),
      pending: proposed?.pending ? cells : [],
      movable: this.#movable(),
      stone: this.#picked ? this.#turn?.special?.stone : this.#turn?.stone,
    });
  }

  prompt() {
    const { special, choices = [] } = this.#turn ?? {};
    if (special && this.#picked) {
      const text = fill(special.prompts[this.#picked.length], { first: this.#picked[0] });
      return { text, buttons: [{ label: this.#words.cancel, press: () => this.#pick(null) }] };
    }
    const buttons = choices.map(({ label, move }) => ({
      label,
      press: () => this.#listener.choose(move),
    }));
    if (special) buttons.unshift({ label: special.label, press: () => this.#pick([]) });
    return { text: "", buttons };
  }

  reset() {
    this.#picked = null;
  }

  focus() {
    this.#board.focus();
  }

  /** @param {string[] | null} cells */
  #pick(cells) {
    this.#picked = cells;
    this.#listener.changed();
  }

  /**
   * The special moves that begin with these cells.
   * @param {string[]} picked
   */
  #specials(picked) {
    const moves = Object.entries(this.#turn?.special?.moves ?? {});
    return moves.filter(([, cells]) => picked.every((cell, place) => cells[place] === cell));
  }

  #offered() {
    const picked = this.#picked;
    return picked
      ? [...new Set(this.#specials(picked).map(([, cells]) => cells[picked.length]))]
      : [];
  }

  /** A move from one cell to another needs no button first, since its first tap plays nothing. */
  #movable() {
    return [...new Set(this.#specials([]).flatMap(([, cells]) => cells.slice(0, -1)))];
  }

  /** @param {string} cell */
  #tap(cell) {
    const picked = this.#picked;
    if (!this.#turn) return;
    if (picked?.includes(cell)) return this.#pick(null);
    if (this.#movable().includes(cell)) return this.#pick([cell]);
    if (picked) {
      const [found] = this.#specials([...picked, cell]);
      if (found) this.#listener.choose(found[0]);
      else if (picked.length) this.#listener.explain([...picked, cell].join("-"));
    } else if (this.#turn.cells.includes(cell)) this.#listener.choose(cell);
    else if (!this.#stones[cell]) this.#listener.explain(cell);
  }
}

/**
 * The scene until the server has drawn the move: its empty cell gets a stone, and its stone goes.
 * @param {JinmeScene} scene
 * @param {string[]} cells
 * @param {string} colour
 * @returns {JinmeScene}
 */
function withMove(scene, cells, colour) {
  const added = cells.filter((cell) => !scene.stones[cell]);
  const stays = (/** @type {string} */ cell) => !cells.includes(cell);
  const stones = Object.entries(scene.stones).filter(([cell]) => stays(cell));
  return {
    ...scene,
    stones: Object.fromEntries([...stones, ...added.map((cell) => [cell, colour])]),
    shapes: scene.shapes.map((shape) => ({
      ...shape,
      cells: [...shape.cells.filter(stays), ...(shape.colour === colour ? added : [])],
    })),
    placed: [],
    vacated: cells.filter((cell) => scene.stones[cell]),
    lastColour: colour,
  };
}
