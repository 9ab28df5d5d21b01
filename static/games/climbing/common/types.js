/**
 * What the views of all climbing games have, and what each game tells the shared table.
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { Json, Prompt, State } from "../../../kit/types.js"
 * @import { Effects } from "./effects.js"
 *
 * @typedef {{cards: string[], ranks: string, reading: string}} Play
 * @typedef {[reading: string, kickers: number, width: number, ...barred: string[]]} Pattern
 * @typedef {{count: number | null, cards: string[] | null, play: Play | null, passed: boolean}} Player
 * @typedef {{phase: string, players: Player[], to_beat: string | null, unseen: Record<string, number>}} View
 * @typedef {(zone: string) => Box} Measure
 * @typedef {Piece & {face: string, node: HTMLElement}} Held A card of the viewer's hand.
 *
 * @typedef {object} Variant Each function is given the game's own view.
 * @property {number} dealt How many cards the deal takes.
 * @property {number} copies Of each rank in the deck.
 * @property {(view: any) => string} ranks High to low.
 * @property {(view: any, box: Measure) => Piece[]} layOut
 * @property {(cards: string[], view: any) => string[]} readings What the cards can count as.
 * @property {boolean} [takesFirstReading] Otherwise the player picks, and the last is offered first.
 * @property {(view: any) => {prefix: string, name: string} | null} [wild] What wild faces begin with.
 * @property {(view: any, seat: number) => string[]} [roles]
 * @property {(view: any, seat: number) => string} [speech] What a seat that has not passed said last.
 * @property {(view: any, seat: number) => number} [handicap] The cards that a seat need not play.
 * @property {(view: any, prompt: Prompt) => Choice[] | null} [choices] In place of the prompt's `actions`.
 * @property {(view: any, prompt: Prompt) => string} [advice] Shown while nothing is selected.
 * @property {(event: Json, state: State, effects: Effects) => string | void} [react] Gives what to read aloud.
 * @property {(swept: Held[], view: any) => Held[] | null} [refine] Picks what a first touch meant.
 * @property {(hand: Held[], from: Held, to: Held) => Held[]} [between] The cards that a swipe covers.
 * @property {(node: HTMLElement, face: string | null) => void} [paint]
 * @property {() => void} [drawn] Called when the cards have moved or the selection has changed.
 * @property {Record<string, () => void>} [keys]
 */

export {};
