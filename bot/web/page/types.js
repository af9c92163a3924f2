// What the server sends, as `bot.web.frames` builds it. This file has types only, and is never loaded.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */
/** @typedef {Record<string, string>} Words */

/**
 * @typedef {object} Setup What stays the same for a whole game.
 * @property {"setup"} type
 * @property {"jinme" | "domino"} kind
 * @property {string} language
 * @property {string} title
 * @property {string} details
 * @property {[name: string, explanation: string][]} rules
 * @property {Record<string, string>} colours
 * @property {Words} words
 * @property {Grid} [grid]
 * @property {string} [editor] The label of the way back, in a game that was started in the editor.
 */

/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} game
 * @property {number} version
 * @property {number} since The version at which the position last changed.
 * @property {number | null} seat
 * @property {string[]} names
 * @property {string[]} notes What stands under each name, such as a new rating.
 * @property {string} status
 * @property {string} notice
 * @property {boolean} yourTurn
 * @property {boolean} preview Whether a move is shown before it is played.
 * @property {{left: number, whole: number, running: boolean} | null} clock In seconds.
 * @property {{headline: string, text: string} | null} result
 * @property {boolean} reviewable
 * @property {string} request What waits for an answer.
 * @property {Action[]} actions
 * @property {{kept: number, added: Ply[]}} plies How the list of moves has changed.
 * @property {number} roundStart How many moves came before this round.
 * @property {Position} position
 * @property {Turn | null} turn
 */

/**
 * @typedef {object} Action
 * @property {string} action
 * @property {string} label
 * @property {"answer" | "prompt" | "tool"} place
 * @property {string} tone
 * @property {string} [question] It is asked first.
 */

/** @typedef {{parts: [colour: string, text: string][], told: string}} Ply */
/** @typedef {{type: "answer", id: number, refused?: string, text?: string, move?: string, position?: Position}} Answer */
/** @typedef {{type: "closed", language: string, title: string, text: string}} Closed */
/** @typedef {Setup | State | Answer | ReviewFrame} Frame */

/**
 * @typedef {object} Candidate One of the best moves, or the one that was played.
 * @property {string} move
 * @property {number | null} rank From 1. It is null for a move that is not among the best.
 * @property {boolean} played
 * @property {string} chance
 * @property {string} name
 * @property {Ply["parts"]} parts
 * @property {string} line What is expected to follow.
 */

/**
 * @typedef {object} Analysis All that is known so far of one position of a review.
 * @property {"analysis"} type
 * @property {number} id
 * @property {Position} position
 * @property {Turn | null} turn
 * @property {Candidate[]} candidates
 * @property {string} status
 * @property {string} remark
 * @property {boolean} mistake
 * @property {boolean} final
 */

/**
 * @typedef {object} Overview A whole game's review.
 * @property {"review"} type
 * @property {number} game
 * @property {string} caption
 * @property {number[]} chances One seat's, at each ply from 0.
 * @property {{ply: number, own: boolean, label: string}[]} mistakes
 */
/** @typedef {{type: "progress", game: number, caption: string}} Progress */
/** @typedef {Analysis | Overview | Progress | {type: "no_analysis", id: number, refused: string}} ReviewFrame */

/**
 * @typedef {object} Card A player, or the piles.
 * @property {number} [seat]
 * @property {string} [title]
 * @property {boolean} [lit]
 * @property {boolean} [crowned]
 * @property {string} [note]
 * @property {string} [said] The note in words, if it has signs.
 * @property {string} [stone]
 * @property {string} [score]
 * @property {Record<string, number>} [backs] Tiles, counted by colour.
 */

/** @typedef {JinmePosition | DominoPosition} Position */
/** @typedef {JinmeTurn | DominoTurn} Turn */
/** @typedef {{move: string, label: string, back?: string}} Choice A move that is a button. */

/**
 * @typedef {object} Grid Neighbours are 1 apart.
 * @property {number} sides
 * @property {[name: string, x: number, y: number][][]} rows Of the cells in play.
 * @property {Point[]} holes
 */
/** @typedef {{colour: string, cells: string[], outline: string}} Shape */
/** @typedef {{colour: string, cells: string[], through: Point, along: Point | null}} Axis */

/**
 * @typedef {object} JinmeScene
 * @property {Record<string, string>} stones Each taken cell's colour.
 * @property {Shape[]} shapes
 * @property {string[]} small
 * @property {string[]} double
 * @property {Axis[]} axes
 * @property {{colour: string, cells: string[], area: number}[]} areas
 * @property {string[]} placed
 * @property {string[]} vacated
 * @property {string} lastColour
 * @property {string[]} named
 * @property {string[]} barred
 * @property {string} [refused]
 * @property {Record<string, number>} [numbers] Of the moves of a line, by cell.
 */
/** @typedef {{cards: Card[], scene: JinmeScene}} JinmePosition */

/**
 * @typedef {object} JinmeTurn
 * @property {string} stone
 * @property {string[]} cells
 * @property {Choice[]} choices
 * @property {Special[]} specials Those that the mover can use now.
 */

/**
 * @typedef {object} Special
 * @property {string} label
 * @property {string} short With the sign that counts it on the cards.
 * @property {string} name Of one of its moves, with `{first}` and `{last}` for the cells.
 * @property {string[]} prompts One for each cell to pick.
 * @property {string} stone
 * @property {Record<string, string[]>} moves With the cells of each.
 */

/** @typedef {{tile: string, box: Box, numbers: [number, number], rider?: boolean, dim?: boolean, last?: boolean}} Laid */
/** @typedef {{end: string, at: Point, side: Point}} End */
/** @typedef {{end: string, box: Box, from: Point, to: Point}} Link */
/** @typedef {{tiles: Laid[], ends: End[], links: Link[]}} DominoScene */
/** @typedef {{seat: number, tiles: string[], sum: string, note: string, lit: boolean}} Revealed */

/**
 * @typedef {object} DominoPosition
 * @property {Card[]} cards
 * @property {DominoScene} scene
 * @property {number | null} lastSeat
 * @property {{tiles: string[], drawn: string | null, caption: string} | null} hand
 * @property {Revealed[] | null} revealed
 */

/**
 * @typedef {object} Play
 * @property {string} move
 * @property {string[]} tiles The tile that meets the end, and then any base.
 * @property {string} end It is empty for the first play of a round.
 * @property {number} at Which of the table's ends the play would use.
 * @property {boolean} spinner
 * @property {Laid[]} laid
 */
/** @typedef {{plays: Play[], choices: Choice[]}} DominoTurn */

/** @typedef {{label: string, press: () => void, tone?: string, action?: string, back?: string}} Button */

/**
 * @typedef {object} Moment What a game's controls are to show.
 * @property {Position} position
 * @property {Turn | null} turn
 * @property {string[]} names
 * @property {string[]} notes What stands under each name, such as a new rating.
 * @property {{move: string, pending: boolean, shown: boolean} | null} proposed A move that is sent
 *   or previewed. It is `shown` if the position already has it.
 */

/**
 * @typedef {object} Listener What a game's controls report to.
 * @property {(move: string, asksFirst?: boolean) => void} choose
 * @property {(move: string) => void} explain The player tried a move that is not offered.
 * @property {() => void} changed The player took a step towards a move.
 */

/**
 * @typedef {object} Controls A game's board, which turns taps into moves.
 * @property {(moment: Moment) => void} show
 * @property {() => {text: string, buttons: Button[]}} prompt
 * @property {() => void} reset
 * @property {() => void} focus
 */

export {};
