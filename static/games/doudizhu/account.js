/**
 * @import { Account, Result } from "../../kit/types.js"
 * @import { View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { _, grouped, nameOf } from "../../kit/words.js";
import { asHeld } from "./layout.js";
import { roleName, wordName } from "./names.js";
import { markedRow } from "./panels.js";

/**
 * The view's parts are the viewer's own, so their product is the viewer's result.
 * A spectator's are those that every farmer shares.
 * @param {View} view
 * @param {Result} result
 * @param {number} seat
 * @returns {Account}
 */
export function account(view, { details, players }, seat) {
  const farmersWin = view.players.length > 2 ? _("The farmers win") : _("The farmer wins");
  const factors = [1, ...view.parts.map(([, factor]) => factor)].join(" × ");
  const points = grouped(view.multiplier);
  const sums = view.parts.length ? [_("%(factors)s = %(points)s points", { factors, points })] : [];
  if (!players[seat] && view.players.some(({ doubled }, each) => doubled && each !== view.landlord))
    sums.push(_("A farmer who doubled wins or pays twice as much."));
  return {
    title: details.winner === "landlord" ? _("The landlord wins") : farmersWin,
    hands: view.players.map((_player, each) => hand(view, each)),
    items: view.parts.map(([id, factor]) => [nameOf(id), `×${factor}`]),
    sums,
  };
}

/**
 * @param {View} view
 * @param {number} seat
 */
function hand({ players, landlord, wild }, seat) {
  const { cards, doubled, play } = players[seat];
  const isOut = !cards?.length;
  return element(
    "div",
    "cards-left",
    element("span", seat === landlord ? "badge accent" : "badge", roleName(seat === landlord)),
    doubled && element("span", "badge", wordName("double")),
    isOut && element("span", "soft", _("Went out with")),
    markedRow(isOut ? (play?.cards ?? []) : asHeld(cards, wild), wild, "fanned"),
  );
}
