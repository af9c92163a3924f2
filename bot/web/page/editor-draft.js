// A draft of the rules, with its history. It lives in the browser, so that nothing can lose it.

/** @import { EditorSetup, Options, Value } from "./editor-types.js" */

/**
 * @typedef {object} Version
 * @property {Options} fields
 * @property {Record<string, Record<string, string>>} marks The tool on each marked cell. Cells'
 *   names mean nothing on another board, so each board has its own.
 */

const KEPT_VERSIONS = 100;

export class Draft {
  /** @type {Version[]} */
  #versions;
  #at = 0;
  #setup;

  /** @param {EditorSetup} setup */
  constructor(setup) {
    this.#setup = setup;
    // A tab has its own draft, and a new tab takes up the member's latest.
    const stored = sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key);
    const { link, versions, at = 0 } = JSON.parse(stored ?? "{}");
    this.#versions = versions ?? [this.#versionOf(setup.first ?? setup.standard)];
    this.#at = at;
    if (setup.first && link !== setup.link) this.load(setup.first);
    this.#store();
  }

  get board() {
    return String(this.#now.fields.board);
  }

  get marks() {
    return this.#now.marks[this.board] ?? {};
  }

  /** @returns {Options} As the server takes them. */
  get options() {
    const lists = this.#setup.tools.map((tool) => [tool, this.cells(tool).join(" ")]);
    return { ...this.#setup.standard, ...this.#now.fields, ...Object.fromEntries(lists) };
  }

  /** @param {string} tool */
  cells(tool) {
    return Object.keys(this.marks).filter((cell) => this.marks[cell] === tool);
  }

  /**
   * Marks the cell, or clears it if it has that mark.
   * @param {string} cell
   * @param {string} tool
   */
  toggle(cell, tool) {
    const { [cell]: old, ...others } = this.marks;
    const marks = old === tool ? others : { ...others, [cell]: tool };
    this.#add({ ...this.#now, marks: { ...this.#now.marks, [this.board]: marks } });
  }

  /**
   * @param {string} key
   * @param {Value} value
   */
  choose(key, value) {
    this.#add({ ...this.#now, fields: { ...this.#now.fields, [key]: value } });
  }

  /** @param {Options} options */
  load(options) {
    this.#add(this.#versionOf(options));
  }

  /** @param {number} step −1 to undo, and 1 to redo. */
  canStep(step) {
    return this.#at + step in this.#versions;
  }

  /** @param {number} step */
  step(step) {
    this.#at += step;
    this.#store();
  }

  get #now() {
    return this.#versions[this.#at];
  }

  get #key() {
    return `draft-${this.#setup.owner}`;
  }

  /** @type {(options: Options) => Version} */
  #versionOf(options) {
    const { fields, tools } = this.#setup;
    const cells = (/** @type {string} */ tool) => String(options[tool]).split(" ").filter(Boolean);
    const marks = tools.flatMap((tool) => cells(tool).map((cell) => [cell, tool]));
    return {
      fields: Object.fromEntries(fields.map(({ key }) => [key, options[key]])),
      marks: { [String(options.board)]: Object.fromEntries(marks) },
    };
  }

  /** @param {Version} version */
  #add(version) {
    if (JSON.stringify(version) === JSON.stringify(this.#now)) return;
    this.#versions = [...this.#versions.slice(0, this.#at + 1), version].slice(-KEPT_VERSIONS);
    this.#at = this.#versions.length - 1;
    this.#store();
  }

  #store() {
    const stored = JSON.stringify({
      link: this.#setup.link,
      versions: this.#versions,
      at: this.#at,
    });
    for (const storage of [sessionStorage, localStorage]) storage.setItem(this.#key, stored);
  }
}
