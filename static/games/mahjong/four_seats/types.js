/**
 * The view of docs/reference/games/mahjong-sichuan.md, as far as the four-seat games share it.
 * @import { Json } from "../../../kit/types.js"
 * @import { Player, View } from "../common/types.js"
 *
 * @typedef {{order: number, by: string, source: number | null}} Won
 * @typedef {{reason: string, payer: number, payee: number, points: number}} Payment
 *
 * @typedef {object} FourSeats
 * @property {(Player & {won: Won | null})[]} players
 * @property {Record<string, string>} options
 * @property {number[]} discarders
 * @property {number[]} points
 * @property {Json | null} answer
 * @property {{reason: string, fans: number} | null} objection
 *
 * @typedef {Omit<View, "players"> & FourSeats} FourView
 */

export {};
