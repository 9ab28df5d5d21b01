/**
 * Where each card lies.
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { Measure, View } from "./types.js"
 * @typedef {{widest: number, step: number, rowStep: number, align: number, mostRows: number}} Style
 *   Steps are in card widths; `align` runs from 0 (left) to 1 (right).
 */
import { CORNER, TALL } from "../../common/cards.js";

/** How far a selected card rises, in card widths. The stylesheet has the same figure. */
const LIFT = 0.22;
/** The top of a card that holds its rank and suit, in card widths. */
const INDEX = 0.82;
const NARROWEST_STRIP = 27;
const WIDEST = 120;
const SIDES = [
  ["near", "far"],
  ["near", "right", "left"],
  ["near", "right", "far", "left"],
];

/**
 * The turn passes to the right.
 * @param {number} seat
 * @param {number} viewer
 * @param {number} seats
 */
export const sideOf = (seat, viewer, seats) => SIDES[seats - 2][(seat - viewer + seats) % seats];

/** @param {string} side */
const alignment = (side) => (side === "left" ? 0 : side === "right" ? 1 : 0.5);

/**
 * High to low, as players hold them, with wild cards first.
 * @param {string[]} cards Low to high.
 * @param {string | null} wild
 */
export const asHeld = (cards, wild = null) =>
  [...cards].reverse().sort((a, b) => Number(b[0] === wild) - Number(a[0] === wild));

/**
 * Every hand in a row, and each seat's last play.
 * @param {View & {wild?: string | null}} view
 * @param {number} viewer
 * @param {Measure} box
 * @returns {Piece[]}
 */
export function inRows(view, viewer, box) {
  return view.players.flatMap(({ cards, count, play }, seat) => {
    const side = sideOf(seat, viewer, view.players.length);
    const zone = `${side}-hand`;
    const faces = cards ? asHeld(cards, view.wild) : Array(count ?? 0).fill(null);
    const style = {
      widest: side === "near" ? 64 : cards ? 52 : 42,
      step: cards ? CORNER : side === "near" ? 0.24 : 0.16,
      rowStep: INDEX,
      align: side === "far" ? 0 : alignment(side),
      mostRows: cards ? 2 : 1,
    };
    const hand = side === "near" && cards ? ownHand(faces, box(zone)) : fit(faces, zone, box(zone), style);
    return [
      ...hand.map((piece) => ({ ...piece, from: [zone, "kitty", "deck"] })),
      ...lying(play?.cards ?? [], side, box),
    ];
  });
}

/**
 * Cards on the table before a seat.
 * @param {string[]} faces
 * @param {string} side
 * @param {Measure} box
 * @returns {Piece[]}
 */
export function lying(faces, side, box) {
  const style = { widest: 84, step: CORNER + 0.02, rowStep: INDEX, align: alignment(side), mostRows: 2 };
  const zone = `${side}-play`;
  return fit(faces, zone, box(zone), style).map((piece) => ({ ...piece, from: [`${side}-hand`] }));
}

/**
 * The cards before they are dealt.
 * @param {number} count
 * @param {Measure} box
 * @returns {Piece[]}
 */
export function deck(count, box) {
  const { x, y, width, height } = box("near-play");
  const size = Math.min(height / TALL, 56);
  return Array.from({ length: count }, (_card, index) => {
    const layer = Math.floor(index / 12);
    return { zone: "deck", face: null, x: x + (width - size) / 2 - layer, y: y - layer, width: size };
  });
}

/**
 * Side by side, straight from the deck.
 * @param {(string | null)[]} faces
 * @param {string} zone
 * @param {Box} area
 */
export function row(faces, zone, area) {
  const width = Math.min(area.height / TALL, (area.width + 2) / faces.length - 2);
  const style = { widest: width, step: 1 + 2 / width, rowStep: 0, align: 0, mostRows: 1 };
  return fan(faces, zone, area, width, 1, style).map((piece) => ({ ...piece, from: ["deck"] }));
}

/**
 * One row while each card shows a strip that a finger can hit, else two. Cards keep their size all hand long.
 * @param {(string | null)[]} faces
 * @param {Box} area
 */
function ownHand(faces, area) {
  const roomy = area.width >= 22 * NARROWEST_STRIP + 30;
  const tall = LIFT + TALL + (roomy ? 0 : LIFT + INDEX);
  const width = Math.min(WIDEST, area.height / tall, area.width / (1 + CORNER * (roomy ? 19 : 9)));
  const rows = roomy || faces.length <= 10 ? 1 : 2;
  const across = Math.ceil(faces.length / rows);
  const loosest = Math.max(CORNER + 0.03, (NARROWEST_STRIP + 3) / width);
  const step = Math.min((area.width / width - 1) / Math.max(across - 1, 1), loosest);
  const style = { widest: width, step, rowStep: LIFT + INDEX, align: 0.5, mostRows: rows };
  const height = width * (TALL + (rows - 1) * style.rowStep);
  return fan(faces, "near-hand", { ...area, y: area.y + area.height - height, height }, width, rows, style);
}

/**
 * In as few rows as leave the cards nearly as large as they can be.
 * @param {(string | null)[]} faces
 * @param {string} zone
 * @param {Box} area
 * @param {Style} style
 */
function fit(faces, zone, area, style) {
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(
      style.widest,
      area.width / (1 + style.step * (Math.ceil(faces.length / rows) - 1)),
      area.height / (TALL + style.rowStep * (rows - 1)),
    );
  const rows = widthIn(style.mostRows) > 1.25 * widthIn(1) ? style.mostRows : 1;
  return fan(faces, zone, area, widthIn(rows), rows, style);
}

/**
 * @param {(string | null)[]} faces
 * @param {string} zone
 * @param {Box} area
 * @param {number} width
 * @param {number} rows
 * @param {Style} style
 * @returns {Piece[]}
 */
function fan(faces, zone, area, width, rows, { step, rowStep, align }) {
  const across = Math.ceil(faces.length / rows);
  const left = area.x + (area.width - width * (1 + step * (across - 1))) * align;
  const top = area.y + (area.height - width * (TALL + rowStep * (rows - 1))) / 2;
  return faces.map((face, index) => ({
    zone,
    face,
    x: left + width * step * (index % across),
    y: top + width * rowStep * Math.floor(index / across),
    width,
  }));
}
