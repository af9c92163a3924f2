// What the server sends to the editor, as `bot.web.frames.editor` builds it. It is never loaded.

/** @import { Grid, JinmeScene, Words } from "./types.js" */

/** @typedef {string | number | boolean} Value */
/** @typedef {Record<string, Value>} Options */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {"menu" | "switch" | "several"} kind Several choices are joined by "+".
 * @property {string} label
 * @property {[value: Value, label: string][]} [choices]
 * @property {Value} [default]
 */

/**
 * @typedef {object} EditorSetup
 * @property {"setup"} type
 * @property {string} language
 * @property {Record<string, string>} colours
 * @property {Words} words
 * @property {Record<string, Grid>} grids By the board's name.
 * @property {string[]} tools The options that are lists of cells.
 * @property {Field[]} fields The other options.
 * @property {Field[]} match What is asked before a game against the computer.
 * @property {Options} standard
 * @property {Options | null} first The rules that the link was asked for.
 * @property {string} link Differs from link to link.
 * @property {string} owner Is the same for one member in one server.
 */

/**
 * @typedef {object} Fault Why a draft can't be played.
 * @property {string} text
 * @property {string | null} cell
 * @property {string[]} shape
 * @property {string | null} field
 */

/**
 * @typedef {object} Reply
 * @property {"answer"} type
 * @property {number} id
 * @property {string} [refused] The request itself was refused.
 * @property {[name: string, explanation: string][]} [rules]
 * @property {Fault} [fault]
 * @property {JinmeScene} [scene] The first position, if there is no fault.
 * @property {string} [caution] What is proved of its result.
 * @property {string} [text] That it is saved.
 * @property {[purpose: string, command: string][]} [steps]
 */

/** @typedef {EditorSetup | Reply | {type: "running", text: string}} EditorFrame */

export {};
