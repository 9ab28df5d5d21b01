/**
 * Shows each bot as the character that games/tables/cast.py has for its seat. The socket calls this.
 * @import { State } from "./types.js"
 */
import { config } from "./config.js";

/**
 * @template {{bot: boolean} | null} Player
 * @param {Player} player
 * @param {number} seat
 * @returns {Player}
 */
function cast(player, seat) {
  if (!player?.bot) return player;
  const { name, avatar } = config.cast[seat];
  return { ...player, name, avatar };
}

/**
 * @param {State} state
 * @returns {State}
 */
export function inCharacter(state) {
  const { seats, result } = state;
  return {
    ...state,
    seats: seats.map(cast),
    result: result && { ...result, players: result.players.map(cast) },
  };
}
