// Turns taps on a Jinmetori board into one of the moves that the server offers.

import { fill } from "./dom.js";
import { JinmeBoard } from "./jinme-board.js";

/** @import { Button, Grid, JinmePosition, JinmeScene, JinmeTurn, Listener, Moment, Setup, Special } from "./types.js" */
/** @typedef {{label?: string, cells: string[]}} Picked The special, if it is settled, and the cells so far. */

export class JinmeControls {
  /** @type {JinmeTurn | null} */
  #turn = null;
  /** @type {Picked | null} While a special move is being chosen. */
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
      lift: (cell) => this.#pick({ ...this.#picked, cells: [cell] }),
    });
  }

  /** @param {Moment} moment */
  show({ position, turn, proposed }) {
    let { scene } = /** @type {JinmePosition} */ (position);
    const offer = /** @type {JinmeTurn | null} */ (turn);
    const { cells = [], stone = "" } = offer && proposed ? placeOf(proposed.move, offer) : {};
    if (!proposed && !scene.refused) this.#stones = scene.stones;
    if (offer && proposed && !proposed.shown) scene = withMove(scene, cells, stone);
    this.#turn = proposed?.pending ? null : offer;
    this.#board.show(scene, {
      legal: this.#turn?.cells,
      offered: proposed ? [] : this.#offered(),
      ringed: proposed?.pending ? [] : proposed ? cells : (this.#picked?.cells ?? []),
      pending: proposed?.pending ? cells : [],
      movable: this.#movable(),
      stone: this.#picked ? this.#ways(this.#picked.cells)[0]?.special.stone : this.#turn?.stone,
    });
  }

  /** @returns {{text: string, buttons: Button[]}} */
  prompt() {
    const { specials = [], choices = [] } = this.#turn ?? {};
    const { choose } = this.#listener;
    const start = (/** @type {Special} */ { label }) => ({
      label,
      press: () => this.#pick({ label, cells: [] }),
    });
    if (!this.#picked || !specials.length) {
      // A phone has room for one button beside the prompt.
      const menu = { label: this.#words.special, press: () => this.#pick({ cells: [] }) };
      const others = choices.map(({ label, move }) => ({ label, press: () => choose(move) }));
      return { text: "", buttons: [...(specials[1] ? [menu] : specials.map(start)), ...others] };
    }
    const { label, cells } = this.#picked;
    const cancel = { label: this.#words.cancel, press: () => this.#pick(null) };
    if (!label && !cells.length) {
      const buttons = specials.map((special) => ({
        ...start(special),
        label: special.short,
        action: "special",
      }));
      return { text: this.#words.which, buttons: [...buttons, cancel] };
    }
    const ways = this.#ways(cells);
    const named = { first: cells[0] };
    const { prompts = [] } =
      (ways.find((way) => way.cells[cells.length]) ?? ways[0])?.special ?? {};
    const buttons = ways
      .filter((way) => way.cells.length === cells.length)
      .map(({ special, move }) => ({
        label: fill(special.name, named),
        press: () => choose(move),
      }));
    return {
      text: fill(prompts[cells.length] ?? prompts[0] ?? "", named),
      buttons: [...buttons, cancel],
    };
  }

  reset() {
    this.#picked = null;
  }

  focus() {
    this.#board.focus();
  }

  /** @param {Picked | null} picked */
  #pick(picked) {
    this.#picked = picked;
    this.#listener.changed();
  }

  /**
   * The moves that begin with these cells: of the special that is settled, or else of any.
   * @param {string[]} begun
   */
  #ways(begun) {
    return (this.#turn?.specials ?? [])
      .filter(({ label }) => label === (this.#picked?.label ?? label))
      .flatMap((special) =>
        Object.entries(special.moves).map(([move, cells]) => ({ special, move, cells })),
      )
      .filter(({ cells }) => begun.every((cell, place) => cells[place] === cell));
  }

  #offered() {
    const { label, cells = [] } = this.#picked ?? {};
    const ways = label || cells.length ? this.#ways(cells) : [];
    return [...new Set(ways.flatMap((way) => way.cells[cells.length] ?? []))];
  }

  #movable() {
    return [...new Set(this.#ways([]).flatMap(({ cells }) => cells.slice(0, -1)))];
  }

  /** @param {string} cell */
  #tap(cell) {
    if (!this.#turn) return;
    const { label, cells = [] } = this.#picked ?? {};
    if (cells.includes(cell)) return this.#pick(null);
    // A stone needs no button first. Its tap plays nothing, and shows all that can be done with it.
    const isUsable = !label && this.#stones[cell] && this.#ways([cell]).length > 0;
    if (isUsable || this.#movable().includes(cell)) return this.#pick({ label, cells: [cell] });
    if (label || cells.length) {
      const [found] = this.#ways([...cells, cell]);
      if (found) this.#listener.choose(found.move);
      else if (this.#movable().includes(cells[0])) this.#listener.explain(`${cells[0]}-${cell}`);
      else if (!label) this.#pick(null);
    } else if (this.#turn.cells.includes(cell)) this.#listener.choose(cell);
    else if (!this.#stones[cell]) this.#listener.explain(cell);
  }
}

/**
 * The cells that a move names, and the colour of the stone that it would put down.
 * @param {string} move
 * @param {JinmeTurn} turn
 */
export function placeOf(move, turn) {
  const special = turn.specials.find(({ moves }) => move in moves);
  const cells = special?.moves[move] ?? turn.cells.filter((cell) => cell === move);
  return { cells, stone: (special ?? turn).stone };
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
