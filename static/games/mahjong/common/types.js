/**
 * The view of docs/reference/games/mahjong2.md, as far as every mahjong shares it.
 * @import { Box, Piece } from "../../../kit/stage.js"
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
 *
 * @typedef {object} Seating How a table is laid out for so many seats.
 * @property {string[]} sides In the order of play, from the viewer's.
 * @property {string[]} zones The areas of the board that tiles are fitted into.
 * @property {string} calls Over which of a side's zones its calls are stamped.
 * @property {string} centre
 * @property {(isDealer: boolean, box: (zone: string) => Box) => Piece[]} undealt
 * @property {(view: any, seat: number, box: (zone: string) => Box) => Piece[]} layOut
 */

export {};
