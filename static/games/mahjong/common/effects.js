/**
 * What is heard, stamped on the table and read aloud when something happens.
 * @import { Box } from "../../../kit/stage.js"
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Seating } from "./types.js"
 * @import { DealEvent, SharedView, TurnEvent, WinEvent } from "@server/games/rules/mahjong/common"
 */
import { config } from "../../../kit/config.js";
import { announce, shout } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, nameOf, playerName } from "../../../kit/words.js";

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
    // A region may have its own word for it.
    win: config.names.win ?? _("Win"),
    pass: _("Pass"),
  };
  return names[type];
}

/**
 * @param {State<SharedView, DealEvent | TurnEvent | WinEvent>} state
 * @param {Kit} kit
 * @param {HTMLElement} board
 * @param {(zone: string) => Box} box
 * @param {Seating} seating
 */
export function react({ events, seats }, kit, board, box, { sides, calls, centre }) {
  const { watching } = kit.seats;
  /** @type {string[]} */
  const said = [];
  for (const event of events) {
    if (event.type === "deal") play("dice");
    if (event.type === "wall_empty") shout(board, box(centre), _("Drawn hand"), false);
    if (!("seat" in event) || event.seat === null) continue;
    const side = sides[(event.seat - kit.seat + sides.length) % sides.length];
    const own = side === "near" && !watching;
    const actor = seats[event.seat];
    const name = !own && (watching || sides.length > 2) && actor && playerName(actor);
    const call = event.type === "win" && event.self_drawn ? _("Self-draw") : callName(event.type);
    if (call) {
      const heavy = event.type.endsWith("kong");
      play(event.type === "win" ? (own || watching ? "win" : "lose") : heavy ? "kong" : "call");
      shout(board, box(`${side}-${calls}`), call, heavy || event.type === "win");
      said.push(name ? `${name}: ${call}` : own ? call : _("Opponent: %(call)s", { call }));
    } else if (event.type === "discard") {
      play("discard");
      if (name) said.push(_("%(name)s discards %(tile)s", { name, tile: nameOf(event.tile) }));
      else if (!own) said.push(_("Opponent discards %(tile)s", { tile: nameOf(event.tile) }));
    } else if (event.type === "draw" && own && event.tile) {
      play("draw");
      said.push(_("You draw %(tile)s", { tile: nameOf(event.tile) }));
    }
  }
  if (said.length) announce(said.join(". "));
}
