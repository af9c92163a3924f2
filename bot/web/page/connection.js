// The socket. It comes back by itself, keeps states in order, and has at most one act pending.

import { credentials } from "./signin.js";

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

const PING_MS = 10_000;
const PATIENCE_MS = 4_000;
const LONG_PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 5_000;

export class Connection {
  online = false;
  /** @type {Pending | null} It is stored, so that a reload does not lose a move. */
  pending = JSON.parse(sessionStorage.getItem("pending") ?? "null");
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {State | null} */
  #state = null;
  /** @type {{id: number, about: string, resolve: (answer: Answer | null) => void} | null} */
  #asked = null;
  #lastId = this.pending?.act.id ?? 0;
  #failures = 0;
  #isClosed = false;
  #silence = 0;
  #retry = 0;
  #receiver;

  /** @param {Receiver} receiver */
  constructor(receiver) {
    this.#receiver = receiver;
    document.addEventListener("visibilitychange", () => {
      if (this.online) this.#send({ type: "visible", visible: !document.hidden });
      if (!document.hidden) this.#check();
    });
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    setInterval(() => this.online && this.#check(), PING_MS);
    this.#connect();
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
      this.#asked = { id: ++this.#lastId, about, resolve };
      this.#send({ type: "ask", id: this.#lastId, game, version, about, detail });
      this.#expectReply();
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
    this.#send({ type: "analyse", id: ++this.#lastId, ...question });
    return this.#lastId;
  }

  #connect() {
    clearTimeout(this.#retry);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => {
      const visible = !document.hidden;
      this.#send({ type: "open", ...credentials(), language: navigator.language, visible });
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#expectReply();
  }

  /** A phone drops a hidden tab's socket without a word, so only an answer shows that it lives. */
  #check() {
    if (this.#isClosed) return;
    if (!this.#socket) this.#connect();
    else if (this.online) {
      this.#send({ type: "ping" });
      this.#expectReply();
    }
  }

  #expectReply() {
    const isSlow = !this.online || this.#asked?.about === "hint";
    this.#silence ||= setTimeout(() => this.#drop(), isSlow ? LONG_PATIENCE_MS : PATIENCE_MS);
  }

  #endSilence() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }

  #drop() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.online = false;
    this.#endSilence();
    this.#forgetQuestion();
    if (this.#isClosed) return;
    // The pause is random, so that a restart does not bring every page back at the same instant.
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
    this.#receiver.draw();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#endSilence();
    if (frame.type === "setup") this.#receiver.setUp(frame);
    else if (frame.type === "state") this.#update(frame);
    else if (frame.type === "answer") this.#answer(frame);
    else if (frame.type === "closed") {
      this.#isClosed = true;
      this.#drop();
      this.#receiver.closed(frame);
    } else if (frame.type !== "pong") this.#receiver.reviewed(frame);
  }

  /** @param {State} state */
  #update(state) {
    // A new socket's first state always counts, since the bot may have been restored from a backup.
    const last = this.#state;
    const isFirst = !this.online;
    if (!isFirst && state.game === last?.game && state.version < last.version) return;
    if (state.game !== last?.game || state.since !== last.since) this.#forgetQuestion();
    this.#state = state;
    this.online = true;
    this.#failures = 0;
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
    this.#send(this.pending.act);
    this.#expectReply();
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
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
