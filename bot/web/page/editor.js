// The editor of Jinmetori's variants. It knows no rules: the server judges each draft.

import { byId, html, set, sync } from "./dom.js";
import { DraftBoard } from "./editor-board.js";
import { EditorConnection } from "./editor-connection.js";
import { askToPlay, askToSave } from "./editor-dialogs.js";
import { Draft } from "./editor-draft.js";
import { Fields } from "./editor-fields.js";
import { setLook, showClosed, speak } from "./panels.js";

/** @import { EditorSetup, Reply } from "./editor-types.js" */
/** @import { Closed } from "./types.js" */

const STEP_MS = 70;
const RETRY_MS = 1500;
const CAPTIONS = {
  "editor-title": "title",
  "in-words": "inWords",
  clear: "clear",
  try: "try",
  save: "save",
};
const STEPS = { undo: -1, redo: 1 };

class Editor {
  /** @type {EditorSetup | null} */
  #setup = null;
  #draft = /** @type {Draft} */ ({});
  #board = /** @type {DraftBoard} */ ({});
  #fields = /** @type {Fields} */ ({});
  /** @type {{of: string, reply: Reply} | null} The latest verdict, and the draft that it is on. */
  #verdict = null;
  /** Why the server would not judge the last draft. */
  #delay = "";
  #isAsking = false;
  #connection = new EditorConnection(this);

  constructor() {
    for (const [id, step] of Object.entries(STEPS)) byId(id).onclick = () => this.#step(step);
    addEventListener("keydown", (event) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      this.#step(key === "y" || event.shiftKey ? 1 : -1);
    });
  }

  /** @param {EditorSetup} setup */
  setUp(setup) {
    // A new socket repeats the setup, which must not move the focus.
    if (JSON.stringify(setup) !== JSON.stringify(this.#setup)) this.#build(setup);
    this.draw();
  }

  /** @param {Closed} closed */
  closed(closed) {
    this.#setup = null;
    showClosed(closed);
  }

  draw() {
    if (!this.#setup) return;
    const { words } = this.#setup;
    const { fault, caution, rules = [] } = this.#verdict?.reply ?? {};
    const { online } = this.#connection;
    const current = this.#currentVerdict();
    this.#board.show(this.#draft, current);
    this.#fields.show(this.#draft.options, current?.fault?.field);
    for (const [id, step] of Object.entries(STEPS)) {
      set(byId(id), { "aria-disabled": String(!this.#draft.canStep(step)) });
    }
    sync(byId("terms"), rules, ([name, text]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, text)),
    );

    // The last verdict stays until the next, so that the line does not blink at each tap.
    const warning = online ? (!current && this.#delay) || fault?.text : words.kept;
    const text = warning || caution || (this.#verdict ? words.sound : "");
    const line = set(byId("verdict"), {
      "data-warns": Boolean(warning),
      "data-caution": Boolean(caution),
    });
    if (text !== line.textContent) speak([text]);
    line.textContent = text;
    for (const id of ["try", "save"]) set(byId(id), { "aria-disabled": String(Boolean(warning)) });
    if (!current && online) this.#judge();
  }

  /** @param {EditorSetup} setup */
  #build(setup) {
    const { words } = setup;
    const draft = new Draft(setup);
    const draw = () => this.draw();
    this.#setup = setup;
    this.#draft = draft;
    this.#verdict = null;
    setLook(setup);
    document.title = words.title;
    for (const [id, word] of Object.entries(CAPTIONS)) byId(id).textContent = words[word];
    for (const id in STEPS) set(byId(id), { "aria-label": words[id], title: words[id] });
    this.#fields = new Fields(byId("fields"), setup.fields, (key, value) => {
      draft.choose(key, value);
      draw();
    });
    /** @type {(cell: string, tool: string) => void} */
    const mark = (cell, tool) => {
      draft.toggle(cell, tool);
      speak([`${cell}, ${words[draft.marks[cell] ?? "empty"]}`]);
      draw();
    };
    this.#board = new DraftBoard(setup, mark, draw);
    byId("clear").onclick = () => {
      draft.load(setup.standard);
      draw();
    };
    /** @type {import("./editor-dialogs.js").Ask} */
    const ask = (type, details) =>
      this.#connection.ask(type, { ...details, options: draft.options });
    this.#offer("try", () => askToPlay(setup, this.#connection.running, ask));
    this.#offer("save", () => askToSave(setup, ask));
    byId("plain").hidden = true;
    byId("editor").hidden = false;
  }

  /**
   * While something is in the way, the button draws attention to it instead.
   * @param {string} id
   * @param {() => void} open
   */
  #offer(id, open) {
    byId(id).onclick = () => {
      if (byId(id).ariaDisabled !== "true") return open();
      speak([byId("verdict").textContent]);
      byId("verdict").animate({ background: "var(--red)", offset: 0 }, 500);
      document.querySelector("[aria-invalid], .verdict")?.scrollIntoView({ block: "center" });
    };
  }

  /** @param {number} step */
  #step(step) {
    if (!this.#setup || !this.#draft.canStep(step)) return;
    this.#draft.step(step);
    speak([this.#setup.words[step < 0 ? "undone" : "redone"]]);
    this.draw();
  }

  #currentVerdict() {
    return this.#verdict?.of === JSON.stringify(this.#draft.options) ? this.#verdict.reply : null;
  }

  /** One draft at a time, so that quick taps skip those in between. */
  async #judge() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const { options } = this.#draft;
    const reply = await this.#connection.ask("judge", { options });
    if (reply?.rules) this.#verdict = { of: JSON.stringify(options), reply };
    this.#delay = reply?.refused ?? "";
    this.draw();
    await new Promise((resolve) => setTimeout(resolve, reply?.refused ? RETRY_MS : STEP_MS));
    this.#isAsking = false;
    this.draw();
  }
}

new Editor();
