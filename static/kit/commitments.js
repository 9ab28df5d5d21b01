/**
 * Stores each deal's commitment (the hash of its seed) in the browser, for "Verify this deal" to compare.
 * @import { Json, State } from "./types.js"
 */

const KEY = "bowang.commitments";
const HANDS_KEPT = 100;

/** The last hash that came before the player was ready, and so before the hall had their random bytes. */
let promised = "";
/** @type {string | null} The hand that was on the table then. */
let promisedAfter = null;

/** @param {State} state */
export function remember(state) {
  const { seat, hand, playing, seats, commitment, events } = /** @type {State & Json} */ (state);
  if (seat === null) return;
  if (!playing.includes(seat)) {
    if (!seats[seat]?.ready) [promised, promisedAfter] = [commitment, hand];
    // A tab that was cut off may have missed the hand that the promise was for, and must raise no alarm.
    else if (hand && hand !== promisedAfter) promised = "";
  } else if (!events.length && commitment !== promised) {
    promised = "";
  } else if (promised && hand) {
    const kept = [...notes(), { hand, seed: promised, cards: sealsIn(events) }].slice(-HANDS_KEPT);
    promised = "";
    try {
      localStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // Where storage is blocked, there is nothing to compare.
    }
  }
}

/**
 * @param {string} hand
 * @param {string} commitment
 * @param {Json[]} events Of the deal.
 */
export function compare(hand, commitment, events) {
  const note = notes().find((each) => each.hand === hand);
  if (!note) return "unknown";
  if (note.seed !== commitment) return "different";
  const cards = sealsIn(events);
  if (note.cards === cards) return "same";
  return note.cards && cards ? "different" : "unknown";
}

/**
 * Where the seed stays secret, the deal commits to each card.
 * @param {Json[]} events
 */
const sealsIn = (events) => events.flatMap((event) => event.commitments ?? []).join("");

/** @returns {{hand: string, seed: string, cards: string}[]} */
function notes() {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}
