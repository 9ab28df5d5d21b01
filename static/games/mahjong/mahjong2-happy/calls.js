/**
 * What happy mahjong's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/mahjong/mahjong2_happy"
 * @import { TurnEvent } from "@server/games/rules/mahjong/common"
 */
import * as mahjong from "../common/calls.js";

export { PACK } from "../common/calls.js";

const FISHING = "海底捞月";

export const WORDS = [...mahjong.WORDS, FISHING];

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export const callsOf = (event, view) =>
  event.type === "fishing"
    ? [[event.seat, FISHING]]
    : mahjong.callsOf(/** @type {TurnEvent} */ (event), view);
