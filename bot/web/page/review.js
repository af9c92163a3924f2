// A finished game's review: its positions, the best moves in each, and lines of the viewer's own.

import { byId, html, set } from "./dom.js";
import * as panels from "./panels.js";
import { drawAdvice, showBest } from "./review-advice.js";
import { Graph } from "./review-graph.js";

/** @import { Connection } from "./connection.js" */
/** @import { MoveList } from "./moves.js" */
/** @import { Analysis, Controls, Listener, Overview, ReviewFrame, Setup, State } from "./types.js" */
/** @typedef {{ply: number, line: string[]}} Place So many of the game's moves, and then the line. */

const STEP_MS = 70;

await new Promise((onload) => {
  const sheet = html("link", { rel: "stylesheet", href: "review.css" });
  document.head.append(Object.assign(sheet, { onload, onerror: onload }));
});

export class Review {
  /** @type {State | null} */
  #state = null;
  /** @type {Place} */
  #wanted;
  /** @type {{id: number, place: Place} | null} */
  #asked = null;
  /** @type {(Analysis & {place: Place}) | null} */
  #shown = null;
  /** @type {Overview["mistakes"] | null} */
  #mistakes = null;
  #refusal = "";
  #isResting = false;
  #best = html("ol", { id: "best" });
  #nextMistake = html("button", { type: "button", "data-tone": "main", "aria-disabled": "true" });
  #close = html("button", { type: "button", id: "close" });
  #panel = html("section", { id: "review" });
  #graph;
  #controls;
  #words;
  #moves;
  #connection;

  /**
   * @param {Setup} setup
   * @param {new (board: HTMLElement, hand: HTMLElement, setup: Setup, listener: Listener) => Controls} Board
   * @param {MoveList} moves
   * @param {Connection} connection
   * @param {() => void} close
   */
  constructor(setup, Board, moves, connection, close) {
    const { words } = setup;
    this.#words = words;
    this.#moves = moves;
    this.#connection = connection;
    this.#wanted = { ply: moves.length, line: [] };
    panels.setUp(setup);
    const play = (/** @type {string} */ move) => this.#play(move);
    const forAnySeat = { ...setup, words: { ...words, hand: words.moversHand } };
    this.#controls = new Board(byId("board"), byId("hand"), forAnySeat, {
      choose: play,
      explain: play,
      changed: () => {
        this.#refusal = "";
        this.draw();
      },
    });
    this.#graph = new Graph(words, moves.length, (ply) => this.stepTo(ply));
    Object.assign(this.#nextMistake, {
      textContent: words.nextMistake,
      onclick: () => this.#goToMistake(),
    });
    Object.assign(this.#close, { textContent: words.closeReview, onclick: close });
    set(this.#best, { "aria-label": words.bestMoves });
    this.#panel.append(this.#best, this.#graph.element, this.#nextMistake);
    byId("prompt").after(this.#panel);
    byId("clock").after(this.#close);
    set(byId("game"), { "data-review": true, "data-earlier": true });
    moves.lead = 1;
    this.#graph.element.focus();
  }

  remove() {
    this.#state = null;
    this.#panel.remove();
    this.#close.remove();
    this.#moves.lead = 0;
    this.#moves.mark([]);
    set(byId("game"), { "data-review": false, "data-ended": false });
  }

  /**
   * @param {number | null} ply
   * @param {number} [step] One step back takes back a line's last move.
   */
  stepTo(ply, step) {
    const { ply: from, line } = this.#wanted;
    if (step === -1 && line.length) this.#go({ ply: from, line: line.slice(0, -1) });
    else this.#go({ ply: ply ?? this.#moves.length, line: [] });
  }

  cancel() {
    this.stepTo(this.#wanted.ply);
  }

  /** @param {ReviewFrame} frame */
  receive(frame) {
    if ("game" in frame) {
      if (frame.game !== this.#state?.game) return;
      this.#graph.show(frame);
      if (frame.type === "progress") return;
      this.#mistakes = frame.mistakes;
      this.#moves.mark(frame.mistakes);
      set(this.#nextMistake, { "aria-disabled": String(!frame.mistakes.length) });
      // The review adds to what can be said of the game's own positions.
      if (!this.#wanted.line.length) this.#asked = null;
    } else if (frame.id !== this.#asked?.id) return;
    else if (frame.type === "analysis") {
      this.#shown = { ...frame, place: this.#asked.place };
      if (frame.final) panels.speak([frame.status, frame.remark]);
    } else {
      this.#refusal = frame.refused;
      panels.speak([frame.refused]);
      if (this.#shown && this.#wanted === this.#asked.place) {
        this.#wanted = this.#asked.place = this.#shown.place;
      }
    }
    this.draw();
  }

  draw(state = this.#state) {
    if (!state) return;
    this.#state = state;
    this.#ask();
    const { ply, line } = this.#wanted;
    this.#moves.select(ply < this.#moves.length ? ply : null);
    this.#graph.select(ply);
    panels.showRequest("", []);
    const warning = this.#connection.online ? this.#refusal : this.#words.offline;
    if (!this.#shown) {
      return panels.showPrompt({ status: "", remark: warning, buttons: [], warns: !!warning });
    }
    const focused = document.activeElement;
    const { position, turn, candidates, status, remark, mistake, final } = this.#shown;
    this.#controls.show({ position, turn, names: state.names, notes: [], proposed: null });
    // In a fixed order, since a table's cards begin with the mover's.
    const cards = [...position.cards];
    if (cards[0].backs) cards.sort((a, b) => (a.seat ?? cards.length) - (b.seat ?? cards.length));
    panels.showCards(cards, { ...state, notes: [] }, this.#words);

    const step = this.#controls.prompt();
    const isChoosing = Boolean(step.text) && !step.buttons.some(({ back }) => back);
    const back = { label: this.#words.back, press: () => this.stepTo(ply, -1) };
    const buttons = line.length && !isChoosing ? [...step.buttons, back] : step.buttons;
    const text = warning || (isChoosing ? step.text : "");
    const warns = Boolean(warning) || (mistake && !text);
    panels.showPrompt({ status: text ? "" : status, remark: text || remark, buttons, warns });
    showBest(this.#best, candidates, turn, this.#words, (move) => this.#play(move));
    drawAdvice(isChoosing ? [] : candidates, turn);
    set(this.#best, { "aria-busy": String(!final || this.#shown.place !== this.#wanted) });
    set(byId("game"), { "data-ended": !turn });
    if (focused && !focused.isConnected) this.#graph.element.focus();
  }

  /** One question in each STEP_MS, so that scrubbing skips the positions in between. */
  #ask() {
    if (!this.#connection.online) this.#asked = null;
    else if (this.#asked?.place !== this.#wanted && !this.#isResting) {
      const place = this.#wanted;
      this.#asked = { id: this.#connection.analyse(place.ply, place.line, !this.#mistakes), place };
      this.#isResting = true;
      setTimeout(() => {
        this.#isResting = false;
        if (this.#state) this.#ask();
      }, STEP_MS);
    }
  }

  /** @param {Place} place */
  #go(place) {
    this.#wanted = place;
    this.#refusal = "";
    this.#controls.reset();
    this.draw();
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#shown) return;
    const { ply, line } = this.#shown.place;
    const isTheGames = this.#shown.candidates.some((each) => each.played && each.move === move);
    this.#go(isTheGames ? { ply: ply + 1, line } : { ply, line: [...line, move] });
  }

  /** The viewer's own, if they made any. After the last comes the first. */
  #goToMistake() {
    const all = this.#mistakes ?? [];
    const own = all.filter((mistake) => mistake.own);
    const mistakes = own.length ? own : all;
    const next = mistakes.find(({ ply }) => ply > this.#wanted.ply) ?? mistakes[0];
    if (next) this.stepTo(next.ply);
  }
}
