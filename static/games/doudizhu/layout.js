/**
 * Where each card lies.
 * @import { Box, Piece } from "../../kit/stage.js"
 * @import { View } from "./types.js"
 * @typedef {(zone: string) => Box} Measure
 * @typedef {{widest: number, step: number, rowStep: number, align: number, mostRows: number}} Style
 *   Steps are in card widths; `align` runs from 0 (left) to 1 (right).
 */
import { CORNER, TALL } from "../cards/cards.js";

/** How far a selected card rises, in card widths. The stylesheet has the same figure. */
const LIFT = 0.22;
/** The top of a card that holds its rank and suit, in card widths. */
const INDEX = 0.82;
const NARROWEST_STRIP = 27;
const WIDEST = 120;
const HAND_SIZE = 17;

/**
 * The turn passes to the right.
 * @param {number} seat
 * @param {number} viewer
 * @param {number} seats
 */
export const sideOf = (seat, viewer, seats) =>
  (seats === 2 ? ["near", "far"] : ["near", "right", "left"])[(seat - viewer + seats) % seats];

/**
 * High to low, as players hold them, with wild cards first.
 * @param {string[]} cards Low to high.
 * @param {string | null} wild
 */
export const asHeld = (cards, wild) =>
  [...cards].reverse().sort((a, b) => Number(b[0] === wild) - Number(a[0] === wild));

/**
 * @param {View} view
 * @param {number} viewer
 * @param {Measure} box
 * @returns {Piece[]}
 */
export function layOut(view, viewer, box) {
  const waiting = view.landlord === null ? row(view.kitty, "kitty", box("kitty")) : [];
  const held = view.players.flatMap(({ cards, count, play }, seat) => {
    const side = sideOf(seat, viewer, view.players.length);
    const [handZone, playZone] = [`${side}-hand`, `${side}-play`];
    const align = side === "left" ? 0 : side === "right" ? 1 : 0.5;
    const faces = cards ? asHeld(cards, view.wild) : Array(count).fill(null);
    const style = {
      widest: cards ? 52 : 42,
      step: cards ? CORNER : 0.16,
      rowStep: INDEX,
      align: Number(side === "right"),
      mostRows: cards ? 2 : 1,
    };
    const hand = side === "near" ? ownHand(faces, box(handZone)) : fit(faces, handZone, box(handZone), style);
    const laid = { widest: 84, step: CORNER + 0.02, rowStep: INDEX, align, mostRows: 2 };
    return [
      ...hand.map((piece) => ({ ...piece, from: [handZone, "kitty", "deck"] })),
      ...fit(play?.cards ?? [], playZone, box(playZone), laid).map((piece) => ({
        ...piece,
        from: [handZone],
      })),
    ];
  });
  return [...waiting, ...held];
}

/**
 * The cards before they are dealt.
 * @param {number} seats
 * @param {Measure} box
 * @returns {Piece[]}
 */
export function deck(seats, box) {
  const { x, y, width, height } = box("near-play");
  const size = Math.min(height / TALL, 56);
  return Array.from({ length: seats * HAND_SIZE + 3 }, (_card, index) => {
    const layer = Math.floor(index / 12);
    return { zone: "deck", face: null, x: x + (width - size) / 2 - layer, y: y - layer, width: size };
  });
}

/**
 * @param {(string | null)[]} faces
 * @param {string} zone
 * @param {Box} area
 */
function row(faces, zone, area) {
  const width = Math.min(area.height / TALL, (area.width - 4) / 3);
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
