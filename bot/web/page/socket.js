// The socket. It signs in, notices when it has died, and comes back by itself.

import { credentials } from "./signin.js";

/** @import { Closed } from "./types.js" */

/**
 * @template Frame
 * @typedef {object} SocketListener
 * @property {(frame: Frame) => void} receive
 * @property {() => void} dropped
 * @property {(closed: Closed) => void} closed It will not come back.
 */

const PING_MS = 10_000;
const PATIENCE_MS = 4_000;
const LONG_PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 5_000;

/** @template Frame */
export class Socket {
  online = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #isClosed = false;
  #silence = 0;
  #retry = 0;
  #page;
  #listener;

  /**
   * @param {"game" | "editor"} page
   * @param {SocketListener<Frame>} listener
   */
  constructor(page, listener) {
    this.#page = page;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => {
      if (this.online) this.send({ type: "visible", visible: !document.hidden });
      if (!document.hidden) this.#check();
    });
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    setInterval(() => this.online && this.#check(), PING_MS);
    this.#connect();
  }

  /** For its owner to call, once the page has all that it needs. */
  goOnline() {
    this.online = true;
    this.#failures = 0;
  }

  /** @param {object} message */
  send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** Silence from now on means that the socket has died. */
  expectReply(isSlow = false) {
    this.#silence ||= setTimeout(() => this.#drop(), isSlow ? LONG_PATIENCE_MS : PATIENCE_MS);
  }

  #connect() {
    clearTimeout(this.#retry);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => {
      const viewer = { ...credentials(), language: navigator.language, visible: !document.hidden };
      this.send({ type: "open", page: this.#page, ...viewer });
    };
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      this.#endSilence();
      if (frame.type === "closed") {
        this.#isClosed = true;
        this.#drop();
        this.#listener.closed(frame);
      } else if (frame.type !== "pong") this.#listener.receive(frame);
    };
    socket.onclose = () => this.#drop();
    this.expectReply(true);
  }

  /** A phone drops a hidden tab's socket without a word, so only an answer shows that it lives. */
  #check() {
    if (this.#isClosed) return;
    if (!this.#socket) this.#connect();
    else if (this.online) {
      this.send({ type: "ping" });
      this.expectReply();
    }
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
    if (this.#isClosed) return;
    // The pause is random, so that a restart does not bring every page back at the same instant.
    const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
    this.#listener.dropped();
  }
}
