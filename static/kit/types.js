/**
 * Types for the scripts: the table's frames with one game's payloads put in, and what the kit and a game's script
 * give each other. Whatever comes from "@server" is written by scripts/generate_types.py.
 * @import * as Engine from "@server/games/tables/engine"
 *
 * @typedef {Record<string, any>} Json
 *
 * @typedef {object} Kit
 * @property {number} seat The viewer's.
 * @property {import("./seats.js").Seats} seats
 * @property {import("./actions.js").ActionBar} actions
 * @property {(action: Json) => void} act Answers the open prompt.
 * @property {(action: Json) => void} interject Acts in this hand without being asked.
 *
 * @typedef {object} Account A game's part of the result sheet.
 * @property {string} title How the hand ended. The kit puts the reader's verdict above it.
 * @property {(Node | null)[]} hands One for each seat.
 * @property {[string, string][]} items Each fan or multiplier, with its value.
 * @property {string[]} sums
 * @property {(import("./reckoning.js").Reckoning | null)[]} [reckonings] How the items make each seat's points.
 * @property {[string, string][]} [tally] What to count out before the sheet, if not the items.
 * @property {number[]} [winners] By the rules, where a winner may still end without a gain.
 * @property {number} [momentMs] How long the table stays in sight first, if it has more than the win to show.
 * @property {string} [neutral] The verdict, where the reader neither won nor was beaten, as after a fold.
 */

/**
 * @template [Choices=Json]
 * @typedef {Choices & Engine.PromptFields} Prompt
 */

/**
 * @template [Details=any]
 * @typedef {Omit<Engine.Result, "details"> & {details: Details}} Result
 */

/**
 * @template [View=any], [GameEvent=any], [Choices=any], [Details=any]
 * @typedef {Omit<Engine.StateFrame, "view" | "events" | "prompt" | "result"> & {
 *   view: View | null,
 *   events: (GameEvent | Engine.TableEvent)[],
 *   prompt: Prompt<Choices> | null,
 *   result: Result<Details> | null,
 * }} State
 */

/**
 * @template [View=any], [GameEvent=any], [Choices=any], [Details=any]
 * @typedef {object} GameScript
 * @property {(board: HTMLElement, kit: Kit) => (state: State<View, GameEvent, Choices, Details>) => void} mount
 *   Returns what draws a state.
 * @property {(view: View, result: Result<Details>, seat: number) => Account} account
 * @property {(view: View) => boolean} [isUnplayed] Whether leaving now would void the hand.
 * @property {(view: View) => string[]} [written] Its moves so far, in the game's notation.
 * @property {(face: string) => HTMLElement} [drawTile] For a puzzle's explanation.
 * @property {boolean} [isQuick] Its table tells the whole result, so the sheet opens folded.
 */

export {};
