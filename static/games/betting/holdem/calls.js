/**
 * What Hold'em's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/betting/holdem"
 */

export const PACK = "betting";

/** @type {Record<string, string>} */
const DECISIONS = { fold: "弃牌", check: "过牌", call: "跟注", bet: "下注", raise: "加注" };
const ALL_IN = "全下";

export const WORDS = [...Object.values(DECISIONS), ALL_IN];

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export function callsOf(event, { players }) {
  if (event.type === "deal" || event.seat === null || !(event.type in DECISIONS)) return [];
  const isAllIn = event.amount > 0 && players[event.seat]?.stack === 0;
  return [[event.seat, isAllIn ? ALL_IN : DECISIONS[event.type]]];
}
