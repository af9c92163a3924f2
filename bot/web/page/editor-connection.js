// The editor's side of the socket: requests, each with its reply.

import { Socket } from "./socket.js";

/** @import { EditorFrame, EditorSetup, Reply } from "./editor-types.js" */
/** @import { Closed } from "./types.js" */

/**
 * @typedef {object} Receiver
 * @property {(setup: EditorSetup) => void} setUp
 * @property {(closed: Closed) => void} closed
 * @property {() => void} draw
 */

export class EditorConnection {
  /** What to say of the game that was last started here, while it is going. */
  running = "";
  /** @type {Map<number, (reply: Reply | null) => void>} */
  #waiting = new Map();
  #lastId = 0;
  /** @type {Socket<EditorFrame>} */
  #socket;

  /** @param {Receiver} receiver */
  constructor(receiver) {
    this.#socket = new Socket("editor", {
      receive: (frame) => {
        if (frame.type === "answer") this.#settle(frame.id, frame);
        else if (frame.type === "running") this.running = frame.text;
        else {
          this.#socket.goOnline();
          receiver.setUp(frame);
        }
      },
      dropped: () => {
        for (const id of this.#waiting.keys()) this.#settle(id, null);
        receiver.draw();
      },
      closed: (closed) => receiver.closed(closed),
    });
  }

  get online() {
    return this.#socket.online;
  }

  /**
   * The reply is null if there is no connection, or it is lost meanwhile. Nothing is sent again.
   * @param {string} type
   * @param {object} details
   * @returns {Promise<Reply | null>}
   */
  ask(type, details) {
    return new Promise((resolve) => {
      if (!this.online) return resolve(null);
      this.#waiting.set(++this.#lastId, resolve);
      this.#socket.send({ type, id: this.#lastId, ...details });
      this.#socket.expectReply(type !== "judge"); // the others wait for Discord
    });
  }

  /** @type {(id: number, reply: Reply | null) => void} */
  #settle(id, reply) {
    this.#waiting.get(id)?.(reply);
    this.#waiting.delete(id);
  }
}
