/**
 * What one board game gives the shared table. `View` and `MoveChoices` are the game's own.
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Kit, Prompt } from "../../../kit/types.js"
 * @import { Grid } from "./grid.js"
 *
 * @typedef {object} Plan A board's geometry. A point's name is its column's letter and its row's number.
 * @property {string} art Its id in static/art/boards.svg.
 * @property {number} columns
 * @property {number} rows
 * @property {string} [letters] The columns', if not the alphabet.
 * @property {number} firstRow The number of the bottom row.
 * @property {[number, number]} margin Across and down, in cells.
 * @property {boolean} turns Whether the second side sees it from the other end.
 * @property {{least: number, most: number}} [oblong] How many times as wide as high its cells may be. Such a board
 *   lies on its side on a low screen.
 *
 * @typedef {object} Bar What belongs on the action bar.
 * @property {string} [advice]
 * @property {Choice[]} [choices] In place of the usual ones.
 * @property {Choice[]} [more] Before the usual ones.
 */

/**
 * @template View, MoveChoices
 * @typedef {object} Scene
 * @property {View | null} view
 * @property {number} plies How many moves are shown. Fewer than all, while the player looks back.
 * @property {string | null} [hand] The game's id.
 * @property {Prompt<MoveChoices> | null} prompt Only if the player may move on the board that is shown.
 */

/**
 * @template View, MoveChoices
 * @typedef {object} Surface The board itself.
 * @property {(scene: Scene<View, MoveChoices>) => Bar} draw
 * @property {(point: string, isPrecise: boolean) => void} press A finger is not precise; a mouse and a key are.
 * @property {() => void} cancel
 * @property {(view: View) => void} celebrate The sound and any effect of the move just made.
 * @property {(event: {type: string}) => void} [hear] For a game with events of its own.
 */

/**
 * @template View, MoveChoices
 * @typedef {object} BoardScript
 * @property {Plan} plan
 * @property {{name: string, face: string}[]} sides
 * @property {(view: View) => {name: string, face: string}[]} [sidesIn] Where play decides the colours.
 * @property {(view: View) => number} [opener] 1 where the side at the top of the board has moved first.
 * @property {(view: View) => string[]} written The moves, as the list shows them.
 * @property {boolean} [countsPlies] Each side's move has a number of its own.
 * @property {(view: View, side: number) => string[]} [badges] Shown after a side's name.
 * @property {(grid: Grid, play: (move: string) => void, kit: Kit) => Surface<View, MoveChoices>} surface
 */

export {};
