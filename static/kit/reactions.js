/**
 * What the bots say of a result or a bomb, for `Chat`. It reads no view, so it can hint at nobody's cards.
 * @import { State } from "./types.js"
 * @typedef {{seat: number, text: string}} Reaction
 */
import { config } from "./config.js";
import { _ } from "./words.js";

const BOMB = /(bomb|rocket|straight_flush):/;

/**
 * One bot speaks at most, and none over a state that was only reloaded.
 * @param {Pick<State, "seats" | "events" | "result" | "playing">} state
 * @param {boolean} hadResult Whether the state before it had one.
 * @returns {Reaction | null}
 */
export function reactionTo({ seats, events, result, playing }, hadResult) {
  const bots = [...seats.keys()].filter((seat) => seats[seat]?.bot);
  if (result) {
    if (hadResult || !events.length || result.void) return null;
    const { points, players } = result;
    const [seat] = bots
      .filter((each) => players[each]?.bot && points[each])
      .sort((a, b) => Math.abs(points[b]) - Math.abs(points[a]));
    if (seat === undefined) return null;
    return { seat, text: config.cast[seat][points[seat] > 0 ? "pleased" : "dismayed"] };
  }
  const bomb = events.find(({ type, reading }) => type === "play" && BOMB.test(reading));
  const seat = bots.find((each) => playing.includes(each) && each !== bomb?.seat);
  return bomb && seat !== undefined ? { seat, text: _("Oh, a bomb!") } : null;
}
