/**
 * What Gomoku's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/board/gomoku"
 */
import * as board from "../common/calls.js";

export { PACK } from "../common/calls.js";

// Nobody calls a three or a four, which would warn the opponent.
const FIVE = "五子连珠";

export const WORDS = [...board.WORDS, FIVE];

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export const callsOf = (event, { five }) =>
  event.type === "move" && five.length ? [[event.seat, FIVE]] : board.callsOf(event);
