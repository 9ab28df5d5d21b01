/**
 * The view of docs/mahjong-sichuan.md.
 * @import { FourView } from "../four_seats/types.js"
 * @typedef {FourView & {voids: (string | null)[]}} SichuanView
 */

export {};
