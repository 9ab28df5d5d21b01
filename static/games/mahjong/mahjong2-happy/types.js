/**
 * The view of docs/reference/games/mahjong2-happy.md.
 *
 * @typedef {{tiles: (string | null)[], tries: number}} Sea
 * @typedef {{type: string, tiles: string[], least: number, most: number}} Give
 *
 * @typedef {object} Extras
 * @property {string} bonus
 * @property {string[] | null} giving
 * @property {{type: "triplet" | "rub", tile: string | null} | null} offer
 * @property {Sea | null} sea
 *
 * @typedef {import("../common/types.js").View & Extras} HappyView
 */

export {};
