/**
 * The view and the result's details of docs/reference/games/niuniu.md.
 *
 * @typedef {{kind: string, multiplier: number, groups: string[][]}} Hand
 * @typedef {{seat: number, bet: number, kind: string, multiplier: number, points: number}} Duel
 *
 * @typedef {object} Player
 * @property {(string | null)[]} cards
 * @property {Hand | null} hand
 * @property {number | null} bid
 * @property {number | null} bet
 * @property {boolean} shown
 *
 * @typedef {object} View
 * @property {"bid" | "draw" | "bet" | "fifth" | "show" | "compare" | "over"} phase
 * @property {number[]} waiting
 * @property {number[]} contenders
 * @property {number | null} banker
 * @property {number | null} bid
 * @property {(Player | null)[]} players
 */

export {};
