/**
 * What Xiangqi's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/board/xiangqi"
 */
import * as board from "../common/calls.js";

export { PACK } from "../common/calls.js";

const MOVES = { mate: "绝杀", check: "将军", capture: "吃" };
const NOTHING_TAKEN = ".";

export const WORDS = [...board.WORDS, ...Object.values(MOVES)];

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export function callsOf(event, { check, ending, taken }) {
  if (event.type !== "move") return board.callsOf(event);
  if (ending?.winner === event.seat) return [[event.seat, MOVES.mate]];
  if (check) return [[event.seat, MOVES.check]];
  return taken[taken.length - 1] === NOTHING_TAKEN ? [] : [[event.seat, MOVES.capture]];
}
