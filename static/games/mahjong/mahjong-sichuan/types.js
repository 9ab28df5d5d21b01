/**
 * The view of docs/reference/games/mahjong-sichuan.md.
 * @import { FourView } from "../four_seats/types.js"
 * @typedef {FourView & {voids: (string | null)[]}} SichuanView
 */

export {};
