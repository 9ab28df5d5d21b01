/**
 * @import { Account, Result } from "../../../kit/types.js"
 * @import { Details, View } from "@server/games/rules/climbing/guandan"
 */
import { element } from "../../../kit/dom.js";
import { _, playerName } from "../../../kit/words.js";
import { asHeld } from "../common/layout.js";
import { rankName } from "../common/names.js";
import { cardsLeft } from "../common/panels.js";
import { placeName, wildOf } from "./panels.js";

/**
 * @param {View} view
 * @param {Result<Details>} result
 * @param {number} seat
 * @returns {Account}
 */
export function account(view, { details, players, points }, seat) {
  const { out, rise, attempt } = details;
  const [first, second] = [out[0], (out[0] + 2) % 4]
    .map((each) => players[each])
    .map((each) => (each ? playerName(each) : ""));
  const outcome = !players[seat]
    ? _("%(first)s and %(second)s win", { first, second })
    : points[seat] > 0
      ? _("Your side wins")
      : _("The other side wins");
  const places = [_("First and last"), _("First and third"), _("First and second")][rise - 1];
  return {
    title: attempt === "passed" ? `${outcome} · ${passedName(view)}` : outcome,
    hands: view.players.map((player, each) => {
      const place = out.indexOf(each) + 1 || 4;
      const badge = element("span", place === 1 ? "badge accent" : "badge", placeName(place));
      return cardsLeft(player, asHeld(player.cards ?? []), wildOf(view), badge);
    }),
    items: [[places, _("%(points)s pts", { points: rise })]],
    sums: view.goal ? progress(view, details) : [],
  };
}

/** @param {View} view */
export const passedName = ({ level }) => _("Level %(rank)s passed", { rank: rankName(level) });

/**
 * @param {View} view
 * @param {Details} details
 */
function progress(view, { attempt, out, levels, failures }) {
  if (attempt === "passed") return [_("The match is won. The next starts at level 2.")];
  const [winners, rank] = [out[0] % 2, rankName(view.level)];
  const [from, to] = [view.levels[winners], levels[winners]].map(rankName);
  const hasRisen = from !== to && !(attempt === "fell" && view.side === winners);
  return [
    hasRisen && _("The winners rise from %(from)s to %(to)s.", { from, to }),
    attempt === "failed" &&
      _("Try %(count)s at level %(rank)s has failed.", { count: failures[view.side ?? 0], rank }),
    attempt === "fell" && _("The third try at level %(rank)s has failed: back to level 2.", { rank }),
  ].flatMap((line) => line || []);
}
