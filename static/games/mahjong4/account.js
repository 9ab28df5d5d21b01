/**
 * @import { Account, Json, Result } from "../../kit/types.js"
 * @import { FourView, Payment } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { _, listed, nameOf, playerName, signed } from "../../kit/words.js";
import { hand } from "../mahjong/account.js";

/**
 * What a seat is to the reader; to a spectator, its player's name.
 * @param {Result} result
 * @param {number} seat
 * @param {number} reader
 */
export function called({ players }, seat, reader) {
  const player = players[seat];
  if (!players[reader]) return player ? playerName(player) : "";
  return [_("You"), _("Right player"), _("Player across"), _("Left player")][(seat - reader + 4) % 4];
}

/**
 * How a seat won: by its own draw, or on whose tile.
 * @param {Result} result
 * @param {Json} win
 * @param {number} reader
 */
export function manner(result, { by, source }, reader) {
  if (by === "self_draw") return _("Self-draw");
  const name = called(result, source, reader);
  return by === "robbing" ? _("Kong robbed: %(name)s", { name }) : _("Discarder: %(name)s", { name });
}

/**
 * Each seat's tiles, under a line that tells how its hand ended.
 * @param {FourView} view
 * @param {Result} result
 * @param {number} reader
 * @param {(seat: number) => string[]} remarks
 * @returns {Account["hands"]}
 */
export function hands(view, result, reader, remarks) {
  return view.players.map((player, seat) => {
    const place = result.players[reader] && seat !== reader ? [called(result, seat, reader)] : [];
    const line = element("p", "remarks", [...place, ...remarks(seat)].join(" · "));
    return element("div", "ending", line, hand(player, Boolean(player.won)));
  });
}

/**
 * Every payment in turn (流水), signed where it is the reader's. Like ones to one seat share a line.
 * @param {Result} result
 * @param {number} reader
 * @returns {Account["items"]}
 */
export function ledger(result, reader) {
  /** @type {(Payment & {payers: number[]})[]} */
  const lines = [];
  for (const payment of /** @type {Payment[]} */ (result.details.payments)) {
    const { reason, payer, payee, points } = payment;
    const last = lines[lines.length - 1];
    const isAlike = last?.reason === reason && last.payee === payee && last.points === points;
    if (isAlike && !last.payers.includes(payer)) last.payers.push(payer);
    else lines.push({ ...payment, payers: [payer] });
  }
  return lines.map(({ reason, payers, payee, points }) => {
    const from =
      payers.length === 3 ? _("all three") : listed(payers.map((each) => called(result, each, reader)));
    const own = payee === reader ? points * payers.length : payers.includes(reader) ? -points : 0;
    const others = payers.length > 1 ? `${points} × ${payers.length}` : String(points);
    const values = { reason: nameOf(reason), from, to: called(result, payee, reader) };
    return [_("%(reason)s: %(from)s → %(to)s", values), own ? signed(own) : `(${others})`];
  });
}
