/**
 * What the players of any board game say. A game's calls.js adds what its moves call for.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent } from "@server/games/rules/board/common"
 */

export const PACK = "board";

const REQUESTS = { draw: "和棋吧", takeback: "我想悔棋" };
const ANSWERS = { granted: "同意", declined: "不同意" };
/** @type {Record<string, string>} */
const LOSSES = { resigned: "我认输", timeout: "超时了" };

export const WORDS = [REQUESTS, ANSWERS, LOSSES].flatMap(Object.values);

/**
 * @param {GameEvent} event
 * @returns {Call[]}
 */
export function callsOf(event) {
  switch (event.type) {
    case "request":
      return [[event.seat, REQUESTS[event.wanted]]];
    // The event's seat is the one that asked.
    case "granted":
    case "declined":
      return [[1 - event.seat, ANSWERS[event.type]]];
    case "lost":
      return event.reason in LOSSES ? [[event.seat, LOSSES[event.reason]]] : [];
    default:
      return [];
  }
}
