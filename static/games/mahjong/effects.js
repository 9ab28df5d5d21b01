/**
 * What is heard, stamped on the table and read aloud when something happens.
 * @import { Box } from "../../kit/stage.js"
 * @import { Json } from "../../kit/types.js"
 */
import { announce, shout } from "../../kit/notices.js";
import { play } from "../../kit/sound.js";
import { _, nameOf } from "../../kit/words.js";

/** @param {string} type An action's or an event's. */
export function callName(type) {
  /** @type {Record<string, string>} */
  const names = {
    chow: _("Chow"),
    pung: _("Pung"),
    kong: _("Kong"),
    add_kong: _("Kong"),
    concealed_kong: _("Kong"),
    declare: _("Declare"),
    win: _("Win"),
    pass: _("Pass"),
  };
  return names[type];
}

/**
 * @param {Json[]} events
 * @param {number} seat
 * @param {HTMLElement} board
 * @param {(zone: string) => Box} box
 */
export function react(events, seat, board, box) {
  /** @type {string[]} */
  const said = [];
  for (const event of events) {
    const own = event.seat === seat;
    const call = event.self_drawn ? _("Self-draw") : callName(event.type);
    if (call) {
      const heavy = event.type.endsWith("kong");
      play(event.type === "win" ? (own ? "win" : "lose") : heavy ? "heavy" : "call");
      shout(board, box(own ? "near-wall" : "far-wall"), call, heavy || event.type === "win");
      said.push(own ? call : _("Opponent: %(call)s", { call }));
    } else if (event.type === "discard") {
      play("discard");
      if (!own) said.push(_("Opponent discards %(tile)s", { tile: nameOf(event.tile) }));
    } else if (event.type === "draw" && own) {
      play("draw");
      said.push(_("You draw %(tile)s", { tile: nameOf(event.tile) }));
    } else if (event.type === "deal") {
      play("dice");
    } else if (event.type === "wall_empty") {
      shout(board, box("pool"), _("Drawn hand"), false);
    }
  }
  if (said.length) announce(said.join(". "));
}
