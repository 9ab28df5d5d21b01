/**
 * The view of docs/reference/games/doudizhu.md.
 * @import { Pattern, Play } from "../common/types.js"
 *
 * @typedef {{seat: number, word: string, points: number}} Bid
 *
 * @typedef {object} Player
 * @property {number} count
 * @property {string[] | null} cards
 * @property {boolean} shown
 * @property {number} handicap
 * @property {boolean | null} doubled
 * @property {Play | null} play
 * @property {boolean} passed
 *
 * @typedef {object} View
 * @property {"deal" | "bid" | "redeal" | "double" | "play" | "over"} phase
 * @property {number} deal
 * @property {number | null} landlord
 * @property {(string | null)[]} kitty
 * @property {string | null} wild
 * @property {Bid[]} bids
 * @property {Player[]} players
 * @property {string | null} to_beat
 * @property {[string, number][]} parts
 * @property {number} multiplier
 * @property {Record<string, number>} unseen
 * @property {Pattern[]} patterns
 */

export {};
