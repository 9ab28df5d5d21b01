/**
 * What Niu Niu's players say. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent } from "@server/games/rules/betting/niuniu"
 */

export const PACK = "betting";

/** @type {Record<string, string>} */
const HANDS = {
  no_bull: "没牛",
  ...Object.fromEntries(
    [..."一二三四五六七八九"].map((number, index) => [`bull_${index + 1}`, `牛${number}`]),
  ),
  bull_bull: "牛牛",
  five_faces: "五花牛",
  bomb: "炸弹牛",
  five_small: "五小牛",
};
const OTHERS = { bid: "抢庄", no_bid: "不抢", banker: "请下注" };

export const WORDS = [HANDS, OTHERS].flatMap(Object.values);

/**
 * @param {GameEvent} event
 * @returns {Call[]}
 */
export function callsOf(event) {
  switch (event.type) {
    // Not as each player bids, which is secret until all have. One of the highest speaks for the rest.
    case "bids": {
      const [seat] = event.contenders;
      return [[seat, event.bids[seat] ? OTHERS.bid : OTHERS.no_bid]];
    }
    case "banker":
      return [[event.seat, OTHERS.banker]];
    case "show":
      return [[event.seat, HANDS[event.hand.kind]]];
    default:
      return [];
  }
}
