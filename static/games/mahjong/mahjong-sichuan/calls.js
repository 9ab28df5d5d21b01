/**
 * What Sichuan mahjong's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/mahjong/mahjong_sichuan"
 * @import { TurnEvent } from "@server/games/rules/mahjong/common"
 */
import * as mahjong from "../common/calls.js";

export { PACK } from "../common/calls.js";

const OPENING = { exchange: "换三张", void: "定缺" };
/** Wind blows for a kong in the open, and rain falls for a concealed one. */
const KONGS = { kong: "刮风", add_kong: "刮风", concealed_kong: "下雨" };

export const WORDS = [mahjong.WORDS, OPENING, KONGS].flatMap(Object.values);

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export function callsOf(event, view) {
  switch (event.type) {
    case "exchange":
    case "void":
      return [[view.dealer, OPENING[event.type]]];
    case "kong":
    case "add_kong":
    case "concealed_kong":
      return [[event.seat, KONGS[event.type]]];
    default:
      return mahjong.callsOf(/** @type {TurnEvent} */ (event), view);
  }
}
