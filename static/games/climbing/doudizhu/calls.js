/**
 * What Dou Dizhu's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/climbing/doudizhu"
 */
import { JOKERS, TRICK_WORDS, trickCalls } from "../common/calls.js";

export { PACK } from "../common/calls.js";

const KINDS = {
  triple_single: "三带一",
  triple_pair: "三带一对",
  straight: "顺子",
  pair_chain: "连对",
  plane: "飞机",
  plane_singles: "飞机带翅膀",
  plane_pairs: "飞机带翅膀",
  four_singles: "四带二",
  four_pairs: "四带两对",
  soft_bomb: "炸弹",
  bomb: "炸弹",
  wild_bomb: "炸弹",
  rocket: "王炸",
};
const BIDS = { call: "叫地主", rob: "抢地主", no_call: "不叫", no_rob: "不抢" };
const POINTS = ["一分", "两分", "三分"];
const OTHERS = { double: "加倍", show: "明牌" };

export const WORDS = [TRICK_WORDS, JOKERS, KINDS, BIDS, POINTS, OTHERS].flatMap(Object.values);

/**
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export function callsOf(event, view) {
  switch (event.type) {
    case "play":
    case "pass":
      return trickCalls(event, view, KINDS, view.players[event.seat].handicap);
    case "bid":
      return [[event.seat, event.word === "bid" ? POINTS[event.points - 1] : BIDS[event.word]]];
    // Not as each player decides, which is secret until all have.
    case "doubles":
      return event.doubles.flatMap((doubled, seat) => (doubled ? [[seat, OTHERS.double]] : []));
    case "show":
      return [[event.seat, OTHERS.show]];
    default:
      return [];
  }
}
