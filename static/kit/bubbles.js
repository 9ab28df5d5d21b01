/**
 * Speech bubbles. Every game lays its table out differently, so a bubble looks for its own place.
 * @import { Seats } from "./seats.js"
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */
import { byId, element, emblem } from "./dom.js";

const SHOWN_MS = 4500;
const GAP = 6;
const STEP = 12;
const STEPS = 24;

/** @type {Map<number, HTMLElement>} */
const bubbles = new Map();
// A phone that is turned lays the table out anew.
addEventListener("orientationchange", () => bubbles.forEach((bubble) => bubble.remove()));

/**
 * @param {Seats} seats
 * @param {number} seat
 * @param {string} text
 * @param {boolean} isEmoji
 */
export function showBubble(seats, seat, text, isEmoji) {
  const room = /** @type {HTMLElement} */ (byId("board").parentElement);
  const avatar = emblem(seats.seats[seat]?.avatar ?? "");
  const bubble = element("div", isEmoji ? "bubble large" : "bubble", avatar, element("span", "", text));
  bubble.setAttribute("aria-hidden", "true");
  bubbles.get(seat)?.remove();
  bubbles.set(seat, room.appendChild(bubble));
  setTimeout(() => bubble.remove(), SHOWN_MS);

  const area = room.getBoundingClientRect();
  const { x, y } = bestPlace(bubble, seats.plates[seat].portrait.getBoundingClientRect(), area, seats.own);
  bubble.style.left = `${x - area.x}px`;
  bubble.style.top = `${y - area.y}px`;
}

/**
 * As near the speaker as can be, off the reader's own cards and buttons, and if possible off the rest.
 * @param {HTMLElement} bubble
 * @param {Box} speaker
 * @param {Box} area
 * @param {number | null} own
 */
function bestPlace(bubble, speaker, area, own) {
  const [width, height] = [bubble.offsetWidth, bubble.offsetHeight];
  const boxes = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)]
      .filter((node) => node !== bubble)
      .map((node) => node.getBoundingClientRect());
  const ownParts = `.actions, .piece[data-zone="near-hand"], .piece[data-zone$="-${own}"]`;
  const needed = [speaker, ...boxes(own === null ? ".room .button" : `.room .button, ${ownParts}`)];
  const wanted = boxes(".piece[data-face]:not([data-face='']), .portrait, .bubble");

  const [right, middle] = [speaker.x + speaker.width, speaker.y + (speaker.height - height) / 2];
  const lefts = [right + GAP, speaker.x - GAP - width, speaker.x, right - width];
  let best = { x: 0, y: 0, cost: Infinity };
  for (const left of lefts) {
    for (let step = -STEPS; step <= STEPS; step++) {
      const x = Math.max(area.x + GAP, Math.min(left, area.x + area.width - width - GAP));
      const y = Math.max(area.y + 2, Math.min(middle + step * STEP, area.y + area.height - height - 2));
      const box = { x, y, width, height };
      const cost = 1000 * covered(box, needed) + covered(box, wanted) / 40 + Math.abs(y - middle);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}

/**
 * @param {Box} box
 * @param {Box[]} others
 */
function covered({ x, y, width, height }, others) {
  return others.reduce((sum, other) => {
    const across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
    const down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
    return sum + Math.max(across, 0) * Math.max(down, 0);
  }, 0);
}
