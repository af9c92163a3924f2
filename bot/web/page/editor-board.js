// The draft's board, and the tools that mark it. A mark shows at once, and its verdict follows.

import { byId, html, set } from "./dom.js";
import { JinmeBoard } from "./jinme-board.js";

/** @import { Draft } from "./editor-draft.js" */
/** @import { EditorSetup, Reply } from "./editor-types.js" */

const HOLES = "holes"; // every other tool is a colour

export class DraftBoard {
  /** @type {{name: string, board: JinmeBoard} | null} */
  #shown = null;
  #tool;
  #setup;
  #mark;

  /**
   * @param {EditorSetup} setup
   * @param {(cell: string, tool: string) => void} mark
   * @param {() => void} draw
   */
  constructor(setup, mark, draw) {
    const { tools, words } = setup;
    this.#setup = setup;
    this.#mark = mark;
    this.#tool = tools[0];
    const choices = tools.map((tool) => {
      const radio = html("input", { type: "radio", name: "tool", checked: tool === this.#tool });
      radio.onchange = () => {
        this.#tool = tool;
        draw();
      };
      return html("label", {}, radio, html("i", { "data-colour": tool }), words[tool]);
    });
    set(byId("marks"), { "aria-label": words.tools }).replaceChildren(...choices);
  }

  /**
   * @param {Draft} draft
   * @param {Reply | null} verdict On just this draft.
   */
  show(draft, verdict) {
    const { grids, tools, words } = this.#setup;
    const grid = grids[draft.board];
    if (this.#shown?.name !== draft.board) {
      const tap = (/** @type {string} */ cell) => this.#mark(cell, this.#tool);
      byId("draft").replaceChildren();
      this.#shown = {
        name: draft.board,
        board: new JinmeBoard(byId("draft"), grid, words, { tap }),
      };
    }
    const { cell: refused, shape = [] } = verdict?.fault ?? {};
    const shapes = tools
      .filter((tool) => tool !== HOLES)
      .flatMap((colour) => {
        const cells = draft.cells(colour);
        return [
          { colour, cells: cells.filter((cell) => !shape.includes(cell)), outline: "plain" },
          { colour, cells: cells.filter((cell) => shape.includes(cell)), outline: "refused" },
        ];
      });
    const stones = Object.entries(draft.marks).filter(([, tool]) => tool !== HOLES);
    const scene = {
      ...{ small: [], double: [], placed: [], vacated: [], barred: [], lastColour: "black" },
      stones: Object.fromEntries(stones),
      shapes,
      axes: verdict?.scene?.axes ?? [],
      areas: verdict?.scene?.areas ?? [],
      named: grid.rows.flat().flatMap(([cell]) => (draft.marks[cell] ? [] : cell)),
      refused: refused ?? undefined,
    };
    const holes = draft.cells(HOLES).map((cell) => [cell, HOLES]);
    const notes = Object.fromEntries([...holes, ...shape.map((cell) => [cell, "atFault"])]);
    this.#shown.board.show(scene, { notes, stone: this.#tool });
  }
}
