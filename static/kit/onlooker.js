/**
 * Mounts a game's script with no controls, for spectators and replays.
 * @import { Seats } from "./seats.js"
 * @import { GameScript, State } from "./types.js"
 */
import { ActionBar } from "./actions.js";
import { byId } from "./dom.js";
import { speakFor } from "./voice/voices.js";

/**
 * A game's table for somebody who is never asked to act: a spectator, or the viewer of a replay.
 * @param {GameScript} game
 * @param {number} seat The one that they stand behind.
 * @param {Seats} seats
 */
export function mountOnlooker(game, seat, seats) {
  const idle = () => {};
  const draw = game.mount(byId("board"), {
    seat,
    seats,
    actions: new ActionBar(idle),
    act: idle,
    interject: idle,
  });
  return (/** @type {State} */ state) => {
    draw(state);
    speakFor(state, true);
  };
}
