/**
 * The view of docs/reference/games/board-games.md, and what one board game gives the shared table.
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Json, Prompt } from "../../../kit/types.js"
 * @import { Grid } from "./grid.js"
 *
 * @typedef {object} Match
 * @property {number} first
 * @property {number | null} to_move
 * @property {string[]} moves
 * @property {number[]} banks
 * @property {{seat: number, wanted: "draw" | "takeback"} | null} request
 * @property {Json[]} may
 * @property {{reason: string, winner: number | null} | null} ending
 *
 * @typedef {Match & Json} View
 *
 * @typedef {object} Scene
 * @property {View | null} view
 * @property {number} plies How many moves are shown. Fewer than all, while the player looks back.
 * @property {Prompt | null} prompt Only if the player may move on the board that is shown.
 *
 * @typedef {object} Surface The board itself.
 * @property {(scene: Scene) => {advice?: string, choices?: Choice[]}} draw Returns what belongs on the action bar.
 * @property {(point: string, isPrecise: boolean) => void} press A finger is not precise; a mouse and a key are.
 * @property {() => void} cancel
 * @property {(view: View) => void} celebrate The sound and any effect of the move just made.
 *
 * @typedef {object} Plan A board's geometry. A point's name is its column's letter and its row's number.
 * @property {string} art Its id in static/art/boards.svg.
 * @property {number} columns
 * @property {number} rows
 * @property {number} firstRow The number of the bottom row.
 * @property {[number, number]} margin Across and down, in cells.
 * @property {boolean} turns Whether the second side sees it from the other end.
 *
 * @typedef {object} BoardScript
 * @property {Plan} plan
 * @property {{name: string, face: string}[]} sides
 * @property {(view: View) => string[]} written The moves, as the list shows them.
 * @property {(grid: Grid, play: (move: string) => void) => Surface} surface
 */

export {};
