/**
 * The view of docs/reference/games/guandan.md.
 * @import { Player } from "../common/types.js"
 *
 * @typedef {{payer: number, card: string | null, receiver: number | null, returned: string | null}} Tribute
 *
 * @typedef {object} View
 * @property {"deal" | "tribute" | "return" | "play" | "over"} phase
 * @property {string} level
 * @property {string | null} goal
 * @property {number | null} side
 * @property {string[]} levels
 * @property {number[]} failures
 * @property {Tribute[]} tributes
 * @property {number[]} resisted
 * @property {Player[]} players
 * @property {string | null} to_beat
 * @property {number | null} top
 * @property {number[]} out
 * @property {Record<string, number>} unseen
 */

export {};
