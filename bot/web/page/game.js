// One viewer's game: what the server last said, and what the viewer is doing or looking at.

import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { byId, fill, set } from "./dom.js";
import { DominoControls } from "./domino-controls.js";
import { JinmeControls } from "./jinme-controls.js";
import { MoveList } from "./moves.js";
import * as panels from "./panels.js";

/** @import { Action, Button, Closed, Controls, Position, ReviewFrame, Setup, State } from "./types.js" */

const CONTROLS = { jinme: JinmeControls, domino: DominoControls };
const REFUSAL_MS = 4000;
const DOUBLE_TAP_MS = 400;
const STEP_MS = 70;

export class Game {
  #setup = /** @type {Setup} */ ({});
  #controls = /** @type {Controls} */ ({});
  /** @type {State | null} */
  #state = null;
  /** @type {{move: string, at: number, text?: string, position?: Position, isHint?: boolean} | null} */
  #preview = null;
  /** @type {{text: string, position?: Position} | null} */
  #refusal = null;
  /** @type {{ply: number, position: Position} | null} An earlier position that is in view. */
  #earlier = null;
  /** @type {number | null} The ply that the viewer has stepped to, or null for the latest. */
  #wanted = null;
  /** @type {Map<number, Position>} */
  #positions = new Map();
  #isFetching = false;
  /** @type {import("./review.js").Review | null} While it is open, the board is its own. */
  #review = null;
  #clock = new Clock(byId("clock"), byId("players"));
  #moves = new MoveList(byId("moves"), (ply, step) =>
    this.#review ? this.#review.stepTo(ply, step) : this.#stepTo(ply),
  );
  #connection = new Connection(this);

  constructor() {
    addEventListener("keydown", (event) => {
      if (!this.#state || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      if (event.key !== "Escape") this.#moves.press(event);
      else if (this.#review) this.#review.cancel();
      else this.#cancel();
    });
  }

  /** @param {Setup} setup */
  setUp(setup) {
    // A new socket repeats the setup, which must not disturb a move that is being chosen.
    if (JSON.stringify(setup) === JSON.stringify(this.#setup)) return;
    this.#setup = setup;
    this.#state = null;
    this.#takeBoard();
  }

  #takeBoard() {
    const setup = this.#setup;
    this.#review?.remove();
    this.#review = null;
    panels.setUp(setup);
    this.#moves.setUp(setup.words);
    this.#controls = new CONTROLS[setup.kind](byId("board"), byId("hand"), setup, {
      choose: (move, asksFirst) => this.#choose(move, asksFirst),
      explain: (move) => this.#explain(move),
      changed: () => {
        this.#preview = this.#refusal = null;
        this.draw();
        const { text, buttons } = this.#controls.prompt();
        panels.speak([text, ...buttons.map(({ label }) => label)].filter(Boolean));
      },
    });
  }

  /** @param {State} state */
  update(state) {
    const last = this.#state;
    this.#state = state;
    const { added, isRewritten } = this.#moves.update(state.plies);
    if (state.since !== last?.since || state.result) {
      this.#preview = this.#refusal = null;
      this.#controls.reset();
    }
    if (!last || isRewritten) {
      this.#positions.clear();
      this.#wanted = this.#earlier = null;
    }
    this.#clock.show(state.clock);
    panels.speak(news(state, last, last ? added.map((ply) => ply.told) : []));
    if (last && state.roundStart > last.roundStart && this.#wanted === null) {
      // The next round is dealt at once, so the end of this one stays until the viewer moves on.
      this.#earlier = { ply: state.roundStart, position: last.position };
      this.#wanted = state.roundStart;
    }
    this.#fetch();
    this.draw();
  }

  /** @param {ReviewFrame} frame */
  reviewed(frame) {
    this.#review?.receive(frame);
  }

  /**
   * @param {string} text
   * @param {Position} [position]
   */
  refused(text, position) {
    const refusal = { text, position };
    this.#refusal = refusal;
    this.#preview = null;
    panels.speak([text]);
    setTimeout(() => {
      if (this.#refusal !== refusal) return;
      this.#refusal = null;
      this.draw();
    }, REFUSAL_MS);
  }

  /** @param {Closed} closed */
  closed(closed) {
    this.#state = null;
    panels.showClosed(closed);
  }

  draw() {
    const state = this.#state;
    if (!state) return;
    const { pending, online } = this.#connection;
    panels.showGame(this.#setup, state, online);
    if (this.#review) return this.#review.draw(state);
    const focused = document.activeElement;
    const sent = pending?.act.action === "move" ? pending.act.detail : null;
    const move = this.#earlier ? null : (sent ?? this.#preview?.move);
    const shown = Boolean(this.#preview?.position);
    const position = (this.#earlier ?? this.#preview ?? this.#refusal)?.position ?? state.position;
    this.#controls.show({
      position,
      names: state.names,
      notes: state.notes,
      turn: this.#earlier ? null : state.turn,
      proposed: move ? { move, pending: Boolean(sent), shown } : null,
    });
    panels.showCards(position.cards, state, this.#setup.words);
    panels.showPrompt(this.#prompt(state, Boolean(sent)));
    panels.showRequest(state.request, this.#buttons(state, "answer"));
    panels.showTools([...this.#buttons(state, "tool"), panels.rulesButton(this.#setup)]);
    set(byId("game"), { "data-busy": Boolean(pending), "data-earlier": Boolean(this.#earlier) });
    this.#moves.select(this.#wanted);
    if (focused && !focused.isConnected) {
      const menu = /** @type {HTMLElement | null} */ (
        document.querySelector("[data-action=special]")
      );
      (menu ?? this.#controls).focus();
    }
  }

  /**
   * @param {State} state
   * @param {boolean} isSent
   * @returns {panels.Prompt}
   */
  #prompt(state, isSent) {
    const { words } = this.#setup;
    const back = { label: words.back, press: () => this.#cancel() };
    if (this.#earlier) {
      const { ply } = this.#earlier;
      const label = ply === state.roundStart && ply ? words.nextRound : words.latest;
      const status = state.yourTurn
        ? state.status
        : fill(words.ply, { n: ply, of: this.#moves.length });
      return { status, remark: this.#moves.told(ply), buttons: [{ ...back, label, tone: "main" }] };
    }
    const isOffline = !this.#connection.online;
    if (isSent) {
      const remark = isOffline ? words.willSend : "";
      return {
        status: isOffline ? words.offline : state.status,
        remark,
        buttons: [],
        warns: isOffline,
      };
    }
    const status = isOffline ? words.offline : state.status;
    if (this.#preview) {
      const { move, text = "" } = this.#preview;
      const play = { label: words.play, tone: "good", press: () => this.#play(move) };
      return {
        status: isOffline ? status : "",
        remark: text,
        buttons: [back, play],
        warns: isOffline,
      };
    }
    const step = this.#controls.prompt();
    const buttons = [...step.buttons, ...this.#buttons(state, "prompt")];
    if (state.reviewable) buttons.push({ label: words.review, press: () => this.#openReview() });
    if (this.#refusal) return { status: "", remark: this.#refusal.text, buttons, warns: true };
    if (step.text && !isOffline) return { status: "", remark: step.text, buttons };
    if (state.result && !isOffline) {
      return { status: state.result.headline, remark: state.result.text, buttons, isResult: true };
    }
    const remark = state.notice || this.#moves.told(this.#moves.length);
    return { status, remark, buttons, warns: isOffline };
  }

  /**
   * @param {State} state
   * @param {Action["place"]} place
   * @returns {Button[]}
   */
  #buttons(state, place) {
    return state.actions
      .filter((action) => action.place === place)
      .map((action) => ({ ...action, press: () => this.#press(action) }));
  }

  /** @param {Action} action */
  async #press({ action, label, question }) {
    if (question && !(await panels.confirm(question, label, this.#setup.words.cancel))) return;
    if (action === "hint") return this.#hint();
    this.#connection.act(action);
    this.draw();
  }

  async #openReview() {
    const { Review } = await import("./review.js");
    if (this.#review || !this.#state?.reviewable) return;
    const setup = this.#setup;
    this.#review = new Review(setup, CONTROLS[setup.kind], this.#moves, this.#connection, () => {
      this.#takeBoard();
      this.draw();
      byId("choices").querySelector("button")?.focus();
    });
    this.draw();
  }

  async #hint() {
    this.#stepTo(null);
    set(byId("game"), { "data-busy": true });
    const answer = await this.#connection.ask("hint");
    if (answer?.move && !this.#connection.pending) {
      const { move, text = "", position } = answer;
      this.#preview = { move, at: performance.now(), text, position, isHint: true };
      this.#refusal = null;
      panels.speak([text]);
    }
    if (answer?.refused) this.refused(answer.refused);
    this.draw();
  }

  /** @param {string} move */
  #choose(move, asksFirst = false) {
    if (this.#connection.pending) return;
    if (move === this.#preview?.move) {
      if (performance.now() - this.#preview.at > DOUBLE_TAP_MS) this.#play(move);
    } else if (asksFirst || this.#state?.preview) this.#showPreview(move);
    else this.#play(move);
  }

  /** @param {string} move */
  #play(move) {
    // A hint's position has the rest of its line, which is not being played.
    if (move !== this.#preview?.move || this.#preview.isHint) this.#preview = null;
    this.#refusal = null;
    this.#controls.reset();
    this.#connection.act("move", move);
    this.draw();
  }

  /** @param {string} move */
  async #showPreview(move) {
    const preview = { move, at: performance.now() };
    this.#preview = preview;
    this.#refusal = null;
    this.draw();
    const answer = await this.#connection.ask("move", move);
    if (!answer || this.#preview !== preview) return;
    if (answer.refused) this.refused(answer.refused);
    else {
      Object.assign(preview, { text: answer.text, position: answer.position });
      panels.speak([answer.text ?? ""]);
    }
    this.draw();
  }

  /** @param {string} move */
  async #explain(move) {
    const answer = await this.#connection.ask("move", move);
    if (!answer?.refused || this.#connection.pending) return;
    this.refused(answer.refused, answer.position);
    this.draw();
  }

  #cancel() {
    if (!this.#connection.pending) this.#preview = null;
    this.#refusal = null;
    this.#controls.reset();
    this.#stepTo(null);
  }

  /** @param {number | null} ply */
  #stepTo(ply) {
    this.#wanted = ply;
    if (ply === null) this.#earlier = null;
    this.#fetch();
    this.draw();
  }

  /** Asks for one position at a time, so that quick stepping skips those in between. */
  async #fetch() {
    const ply = this.#wanted;
    if (ply === null) return;
    const known = this.#positions.get(ply);
    if (known) this.#earlier = { ply, position: known };
    if (known || this.#isFetching || !this.#connection.online) return;
    this.#isFetching = true;
    const answer = await this.#connection.ask("ply", String(ply));
    if (answer?.position) this.#positions.set(ply, answer.position);
    else if (answer) this.#wanted = this.#earlier = null;
    if (answer?.position && this.#wanted !== null)
      this.#earlier = { ply, position: answer.position };
    this.draw();
    await new Promise((resolve) => setTimeout(resolve, STEP_MS));
    this.#isFetching = false;
    if (this.#wanted === null) return;
    this.#fetch();
    this.draw();
  }
}

/**
 * What a screen reader says of a new state.
 * @param {State} state
 * @param {State | null} last
 * @param {string[]} moves
 */
function news(state, last, moves) {
  /** @param {State | null} of */
  const lines = (of) => [
    of?.notice,
    of?.request,
    of?.result?.headline,
    of?.result?.text,
    of?.status,
  ];
  const before = lines(last);
  const changed = lines(state).filter((line, place) => line && line !== before[place]);
  return [...moves, ...changed.map(String)];
}
