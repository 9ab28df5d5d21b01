/**
 * @import { Account, Result } from "../../kit/types.js"
 * @import { View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { _, grouped, nameOf } from "../../kit/words.js";
import { asHeld } from "../climbing/layout.js";
import { cardsLeft } from "../climbing/panels.js";
import { roleName, wordName } from "./names.js";
import { wildOf } from "./panels.js";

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
  const sums = [
    view.parts.length
      ? _("%(factors)s = %(points)s points", { factors, points })
      : _("Nothing raised the multiplier."),
  ];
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
function hand(view, seat) {
  const [player, isLandlord] = [view.players[seat], seat === view.landlord];
  return cardsLeft(
    player,
    asHeld(player.cards ?? [], view.wild),
    wildOf(view),
    element("span", isLandlord ? "badge accent" : "badge", roleName(isLandlord)),
    player.doubled && element("span", "badge", wordName("double")),
  );
}
