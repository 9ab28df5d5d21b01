/**
 * Where each card lies.
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { PlayerView } from "@server/games/rules/betting/niuniu"
 */
import { CORNER, TALL } from "../../common/cards.js";

/** All in card widths: the space between the three and the two, how far the two rise, and an open row's step. */
const GAP = 0.24;
const RISE = 0.12;
const APART = 1.05;

/**
 * Five places that do not move when the fifth card comes, and part when the hand is split.
 * @param {PlayerView} player
 * @param {number} seat
 * @param {Box} box
 * @param {boolean} own The viewer's cards never overlap.
 * @returns {Piece[]}
 */
export function handPieces({ cards, hand }, seat, box, own) {
  const closest = own ? APART : CORNER + 0.08;
  const width = Math.min(box.height / (TALL + RISE), box.width / (2 + GAP + 3 * closest));
  const step = Math.min(width * APART, (box.width - width * (2 + GAP)) / 3);
  const [first, second = []] = hand?.groups ?? [cards];
  const parting = second.length ? width * (1 + GAP) - step : 0;
  const left = box.x + (box.width - width - 4 * step - parting) / 2;
  const top = box.y + (box.height - width * (TALL - RISE)) / 2;
  const zone = `seat-${seat}`;
  return [...first, ...second].map((face, slot) => {
    const apart = slot >= first.length;
    const x = left + slot * step + (apart ? parting : 0);
    return { zone, face, slot, width, x, y: top - (apart ? width * RISE : 0), from: [zone, "stock"] };
  });
}

/**
 * @param {number} count
 * @param {Box} box
 * @returns {Piece[]}
 */
export function stockPieces(count, box) {
  const width = Math.min(box.width, box.height / TALL) * 0.9;
  const x = box.x + (box.width - width) / 2;
  const y = box.y + (box.height - width * TALL) / 2;
  return Array.from({ length: count }, (_each, slot) => {
    const lean = Math.min(slot, 2) * width * 0.03;
    return { zone: "stock", face: null, slot, width, x: x - lean, y: y - lean };
  });
}
