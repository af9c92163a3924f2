// Turns taps and drags into one of the plays that the server offers: a tile, its end, and the rest.

import { centreOf, html } from "./dom.js";
import { DominoHand, showRevealed } from "./domino-hand.js";
import { DominoTable } from "./domino-table.js";

/** @import { Button, DominoPosition, DominoTurn, End, Listener, Moment, Play, Point, Setup } from "./types.js" */

/** @type {End} A bare table has this target for the first tile. */
const OPENING = { end: "", at: [3, 1.5], side: [0, 0] };

export class DominoControls {
  /** @type {DominoTurn | null} */
  #turn = null;
  /** @type {End[]} */
  #ends = [];
  #tile = "";
  /** @type {string | null} */
  #end = null;
  /** @type {{tile: string, at: Point} | null} */
  #dropped = null;
  #revealed = html("ul", { class: "revealed", tabindex: 0 });
  #table;
  #hand;
  #words;
  #listener;

  /**
   * @param {HTMLElement} tableHost
   * @param {HTMLElement} handHost
   * @param {Setup} setup
   * @param {Listener} listener
   */
  constructor(tableHost, handHost, { words }, listener) {
    this.#words = words;
    this.#listener = listener;
    this.#table = new DominoTable(tableHost, words, (end) => this.#tapEnd(end));
    this.#hand = new DominoHand(handHost, words, {
      tap: (tile) => this.#tapTile(tile),
      lift: (tile) => this.#lift(tile),
      move: (at) => this.#table.aimAt(this.#table.litEndNear(at)),
      drop: (tile, at) => this.#drop(tile, at),
    });
    handHost.append(this.#revealed);
  }

  /** @param {Moment} moment */
  show({ position, turn, proposed, names, notes }) {
    const { scene, hand, revealed, lastSeat } = /** @type {DominoPosition} */ (position);
    const offer = /** @type {DominoTurn | null} */ (turn);
    const play = offer?.plays.find(({ move }) => move === proposed?.move);
    this.#turn = proposed?.pending ? null : offer;
    const plays = this.#plays();
    const isAtEnd = this.#end !== null && plays.length > 0;
    const laid =
      play?.laid ?? (isAtEnd ? plays[0].laid.filter(({ tile }) => tile === this.#tile) : []);
    const used = play ?? (isAtEnd ? plays[0] : null);
    const wantsEnd = plays.length > 0 && !used;
    this.#ends = scene.tiles.length || !wantsEnd ? scene.ends : [OPENING];
    // Of several equal ends, only the one that the tile would go to is lit.
    const lit = [...new Set(plays.filter(({ spinner }) => !spinner).map(({ at }) => at))];

    const hands = (revealed ?? []).map((hand) => ({
      ...hand,
      name: names[hand.seat],
      note: [hand.note, notes[hand.seat]].filter(Boolean).join(" · "),
    }));
    showRevealed(this.#revealed, hands, this.#words);
    this.#hand.show(revealed ? null : hand, {
      lit:
        !this.#turn || play
          ? null
          : isAtEnd
            ? this.#partners()
            : this.#turn.plays.flatMap(({ tiles }) => tiles),
      selected: plays.length ? this.#tile : undefined,
      gone: laid.map(({ tile }) => tile),
    });
    const ends = this.#ends.filter((_, place) => !revealed && place !== used?.at);
    this.#table.show(
      { ...scene, ends },
      {
        lit: wantsEnd ? lit : used ? [] : null,
        proposed: laid,
        pending: proposed?.pending,
        origin: (tile) => this.#originOf(tile, lastSeat),
      },
    );
    this.#dropped = null;
  }

  prompt() {
    const [words, plays] = [this.#words, this.#plays()];
    /** @type {(label: string, move: string) => Button} */
    const button = (label, move) => ({ label, press: () => this.#listener.choose(move) });
    const cancel = { label: words.cancel, press: () => this.#select("") };
    if (!plays.length) {
      const choices = this.#turn?.choices ?? [];
      const passesUpAPlay = Boolean(this.#turn?.plays.length);
      const buttons = choices.map(({ label, move, back }) => ({
        label,
        back,
        press: () => this.#listener.choose(move, passesUpAPlay),
      }));
      return { text: choices.some(({ back }) => back) ? words.mustDraw : "", buttons };
    }
    if (this.#end === null)
      return { text: plays[0].end ? words.pickEnd : words.pickOpening, buttons: [cancel] };
    const alone = plays.filter(({ tiles }) => tiles.length === 1);
    const isPairable = alone.length < plays.length;
    const buttons = alone.map(({ move, spinner }) =>
      button(spinner ? words.spinner : isPairable ? words.alone : words.lengthwise, move),
    );
    const pick =
      plays[0].tiles[0] !== this.#tile
        ? words.pickRider
        : alone.length
          ? words.mayPickBase
          : words.pickBase;
    return {
      text: isPairable ? pick : words.askSpinner,
      buttons: alone.length > 1 ? buttons : [...buttons, cancel],
    };
  }

  reset() {
    this.#tile = "";
    this.#end = null;
  }

  focus() {
    this.#hand.focus();
  }

  /**
   * The plays that are still possible. A tile is taken as a base only if it can be nothing else.
   * @returns {Play[]}
   */
  #plays(tile = this.#tile, end = this.#end) {
    const all = this.#turn?.plays ?? [];
    const leading = all.filter(({ tiles }) => tiles[0] === tile);
    const plays = leading.length ? leading : all.filter(({ tiles }) => tiles[1] === tile);
    return plays.filter((play) => end === null || play.end === end);
  }

  /** The second tiles that would complete a pair. */
  #partners() {
    return this.#plays().flatMap(({ tiles }) => tiles.filter((tile) => tile !== this.#tile));
  }

  /** @param {string} tile */
  #pairWith(tile) {
    const isPartner = this.#end !== null && tile !== this.#tile;
    return isPartner ? this.#plays().find(({ tiles }) => tiles.includes(tile)) : undefined;
  }

  /** @param {string} tile */
  #select(tile) {
    this.#tile = tile;
    this.#end = null;
    this.#listener.changed();
  }

  /** @param {string} tile */
  #tapTile(tile) {
    if (!this.#turn) return;
    const pair = this.#pairWith(tile);
    if (pair) return this.#listener.choose(pair.move);
    this.#select(tile);
    if (!this.#plays().length) this.#listener.explain(tile);
    else if (document.activeElement?.matches(":focus-visible")) this.#table.focus();
  }

  /** @param {number | null} place */
  #tapEnd(place) {
    if (!this.#turn || !this.#tile) return;
    if (place === null || this.#end !== null) return this.#select("");
    const { end } = this.#ends[place];
    const plays = this.#plays(this.#tile, end);
    if (!plays.length) return this.#listener.explain(`${end}:${this.#tile}`);
    if (plays.length === 1 && plays[0].tiles.length === 1)
      return this.#listener.choose(plays[0].move);
    this.#end = end;
    this.#listener.changed();
  }

  /** @param {string} tile */
  #lift(tile) {
    if (this.#pairWith(tile)) return true;
    if (!this.#plays(tile, null).length) return false;
    this.#select(tile);
    return true;
  }

  /**
   * @param {string} tile
   * @param {Point | null} at
   */
  #drop(tile, at) {
    this.#table.aimAt(null);
    if (!at || !this.#table.holds(at)) return;
    const [pair, end] = [this.#pairWith(tile), this.#table.litEndNear(at)];
    this.#dropped = { tile, at };
    if (pair) this.#listener.choose(pair.move);
    else if (end !== null) this.#tapEnd(end);
  }

  /**
   * A tile travels from where it was dropped, from the hand, or from its player's card.
   * @param {string} tile
   * @param {number | null} seat
   */
  #originOf(tile, seat) {
    if (this.#dropped?.tile === tile) return this.#dropped.at;
    const card = document.querySelector(`[data-seat="${seat}"]`);
    return this.#hand.placeOf(tile) ?? (card?.clientWidth ? centreOf(card) : undefined);
  }
}
