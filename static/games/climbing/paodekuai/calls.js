/**
 * What Pao De Kuai's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/climbing/paodekuai"
 */
import { TRICK_WORDS, trickCalls } from "../common/calls.js";

export { PACK } from "../common/calls.js";

const KINDS = {
  pair_chain: "连对",
  straight: "顺子",
  triple: "三带二",
  plane: "飞机",
  last_triple: "三张",
  last_plane: "飞机",
  four_two: "四带二",
  four_three: "四带三",
  bomb: "炸弹",
};

export const WORDS = [...TRICK_WORDS, ...Object.values(KINDS)];

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export const callsOf = (event, view) =>
  event.type === "play" || event.type === "pass" ? trickCalls(event, view, KINDS) : [];
