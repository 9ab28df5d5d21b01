/**
 * What the players say aloud. The kit loads this after the first move.
 * @import { Call } from "../../../kit/voice/types.js"
 * @import { GameEvent, View } from "@server/games/rules/sample/auction"
 */

/** New words, or a new pack, need a run of scripts/record_voices.py. */
export const PACK = "betting";

const PLACE_BETS = "请下注";

export const WORDS = [PLACE_BETS];

/**
 * A bid is secret, so it is not spoken, even on its bidder's phone.
 * @param {GameEvent} event
 * @param {View} view
 * @returns {Call[]}
 */
export const callsOf = (event, { players }) => (event.type === "deal" ? [[players[0], PLACE_BETS]] : []);
