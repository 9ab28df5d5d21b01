/**
 * What the shared mahjong board needs to know of a number of seats.
 * @import { Box, Piece } from "../../../kit/stage.js"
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
