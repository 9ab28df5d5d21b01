/**
 * The view of docs/mahjong2.md, as far as both games share it.
 *
 * @typedef {{kind: string, tiles: (string | null)[]}} Meld
 * @typedef {{tile: string, unseen: number, fans: number}} Wait
 *
 * @typedef {object} Player
 * @property {(string | null)[]} tiles
 * @property {(string | null)[]} drawn
 * @property {Meld[]} melds
 * @property {string[]} flowers
 * @property {"ready" | "heavenly" | null} declared
 *
 * @typedef {object} View
 * @property {string} phase
 * @property {number} dealer
 * @property {number} active
 * @property {number[]} wall
 * @property {string[]} pool
 * @property {string | null} offered
 * @property {Player[]} players
 * @property {Wait[]} waits
 * @property {Record<string, Wait[]>} ready_discards
 */

export {};
