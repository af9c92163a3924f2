// A game's side of the socket. It keeps states in order, and has at most one act pending.

import { Socket } from "./socket.js";

/** @import { Answer, Closed, Frame, ReviewFrame, Setup, State } from "./types.js" */

/**
 * @typedef {object} Pending
 * @property {{type: "act", id: number, game: number, version: number, action: string, detail: string}} act
 * @property {number} since
 * @property {number | null} seat
 */

/**
 * @typedef {object} Receiver
 * @property {(setup: Setup) => void} setUp
 * @property {(state: State) => void} update
 * @property {(words: string) => void} refused
 * @property {(closed: Closed) => void} closed
 * @property {(frame: ReviewFrame) => void} reviewed
 * @property {() => void} draw
 */

export class Connection {
  /** @type {Pending | null} It is stored, so that a reload does not lose a move. */
  pending = JSON.parse(sessionStorage.getItem("pending") ?? "null");
  /** @type {State | null} */
  #state = null;
  /** @type {{id: number, resolve: (answer: Answer | null) => void} | null} */
  #asked = null;
  #lastId = this.pending?.act.id ?? 0;
  #receiver;
  /** @type {Socket<Frame>} */
  #socket;

  /** @param {Receiver} receiver */
  constructor(receiver) {
    this.#receiver = receiver;
    this.#socket = new Socket("game", {
      receive: (frame) => this.#receive(frame),
      dropped: () => {
        this.#forgetQuestion();
        receiver.draw();
      },
      closed: (closed) => receiver.closed(closed),
    });
  }

  get online() {
    return this.#socket.online;
  }

  /**
   * Does nothing while another act is pending. Offline, it waits for the connection.
   * @param {string} action
   */
  act(action, detail = "") {
    if (this.pending || !this.#state) return;
    const { game, version, since, seat } = this.#state;
    const id = ++this.#lastId;
    this.#hold({ act: { type: "act", id, game, version, action, detail }, since, seat });
    if (this.online) this.#sendPending();
  }

  /**
   * The answer is null if the connection, the position or the question has changed meanwhile.
   * @param {string} about
   * @returns {Promise<Answer | null>}
   */
  ask(about, detail = "") {
    this.#forgetQuestion();
    return new Promise((resolve) => {
      if (!this.online || !this.#state) return resolve(null);
      const { game, version } = this.#state;
      this.#asked = { id: ++this.#lastId, resolve };
      this.#socket.send({ type: "ask", id: this.#lastId, game, version, about, detail });
      this.#socket.expectReply(about === "hint");
    });
  }

  /**
   * Returns the id that the frames of its answer will have, or 0 if it could not be sent.
   * @param {number} ply
   * @param {string[]} line
   * @param {boolean} lacksReview
   */
  analyse(ply, line, lacksReview) {
    if (!this.online) return 0;
    const question = { game: this.#state?.game, ply, line, lacks_review: lacksReview };
    this.#socket.send({ type: "analyse", id: ++this.#lastId, ...question });
    return this.#lastId;
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "setup") this.#receiver.setUp(frame);
    else if (frame.type === "state") this.#update(frame);
    else if (frame.type === "answer") this.#answer(frame);
    else this.#receiver.reviewed(frame);
  }

  /** @param {State} state */
  #update(state) {
    // A new socket's first state always counts, since the bot may have been restored from a backup.
    const last = this.#state;
    const isFirst = !this.online;
    if (!isFirst && state.game === last?.game && state.version < last.version) return;
    if (state.game !== last?.game || state.since !== last.since) this.#forgetQuestion();
    this.#state = state;
    this.#socket.goOnline();
    if (this.pending && !stillApplies(this.pending, state, isFirst)) this.#hold(null);
    if (isFirst) this.#sendPending();
    this.#receiver.update(state);
  }

  /** @param {Answer} answer */
  #answer(answer) {
    if (answer.id === this.#asked?.id) {
      this.#asked.resolve(answer);
      this.#asked = null;
    } else if (answer.id === this.pending?.act.id) {
      // An accepted move stays pending until the state that has it, so that it never blinks.
      if (answer.refused || this.pending.act.action !== "move") this.#hold(null);
      if (answer.refused) this.#receiver.refused(answer.refused);
      this.#receiver.draw();
    }
  }

  #forgetQuestion() {
    this.#asked?.resolve(null);
    this.#asked = null;
  }

  /** @param {Pending | null} pending */
  #hold(pending) {
    this.pending = pending;
    sessionStorage.setItem("pending", JSON.stringify(pending));
  }

  #sendPending() {
    if (!this.pending) return;
    this.#socket.send(this.pending.act);
    this.#socket.expectReply();
  }
}

/**
 * A move applies to its position. Any other act is sent again only if nothing at all has happened.
 * @param {Pending} pending
 * @param {State} state
 * @param {boolean} reconnected
 */
function stillApplies({ act, since, seat }, state, reconnected) {
  if (act.game !== state.game || seat !== state.seat) return false;
  if (act.action === "move") return since === state.since && !state.result;
  return !reconnected || act.version === state.version;
}
