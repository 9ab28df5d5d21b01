/**
 * The view of docs/reference/games/holdem.md.
 *
 * @typedef {{cards: string[], category: string, best: string[]}} Holding
 * @typedef {{amount: number, seats: number[], shares: [seat: number, chips: number][]}} Pot
 * @typedef {[type: string, seat: number | null, amount: number]} Entry
 *
 * @typedef {object} Player
 * @property {number} stack
 * @property {number} bet
 * @property {number} won
 * @property {boolean} folded
 * @property {boolean} shown
 * @property {Holding | null} hand
 *
 * @typedef {object} View
 * @property {boolean} over
 * @property {[number, number]} blinds
 * @property {number} button
 * @property {[number, number]} blind_seats
 * @property {number | null} active
 * @property {string[]} board
 * @property {Pot[]} pots
 * @property {number} to_match
 * @property {number} to_call
 * @property {(Player | null)[]} players
 * @property {number[]} waiting
 * @property {Entry[]} log
 */

export {};
