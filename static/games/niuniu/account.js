/**
 * @import { Account, Result } from "../../kit/types.js"
 * @import { Duel, Hand, View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { _, nameOf, signed } from "../../kit/words.js";
import { cardRow } from "../cards/cards.js";
import { bankerLabel, handLabel } from "./labels.js";

/**
 * @param {View} view
 * @param {Result} result
 * @param {number} seat
 * @returns {Account}
 */
export function account({ players, banker }, { details, points }, seat) {
  const { hub, bid, duels } = /** @type {{hub: number, bid: number, duels: Duel[]}} */ (details);
  const banked = banker !== null;
  const duelOf = (/** @type {number} */ each) => duels.find((duel) => duel.seat === each);
  const factors = (/** @type {Duel} */ duel) => `${bid} × ${duel.bet} × ${duel.multiplier}`;
  const hands = players.map((player, each) => {
    const duel = duelOf(each);
    const note = banked && (duel ? element("span", "soft", factors(duel)) : bankerLabel(bid));
    return player?.hand ? shown(player.hand, note) : null;
  });

  const own = duelOf(seat);
  if (!banked) {
    const [{ kind, multiplier }] = duels;
    return {
      title: seat === hub ? _("You beat the table") : _("%(hand)s beats the table", { hand: nameOf(kind) }),
      hands,
      items: [[_("Best hand: %(hand)s", { hand: nameOf(kind) }), `×${multiplier}`]],
      sums: [
        _("%(each)s from each other seat = %(points)s points", { each: multiplier, points: points[hub] }),
      ],
    };
  }
  if (!own) {
    const terms = duels.map((duel) => signed(-duel.points)).join(" ");
    const sum = _("%(sum)s = %(points)s points", { sum: terms, points: signed(points[hub]) });
    return { title: bankerTitle(duels), hands, items: [[_("Banker's bid"), `×${bid}`]], sums: [sum] };
  }
  return {
    title: own.points > 0 ? _("You beat the banker") : _("The banker beats you"),
    hands,
    items: [
      [_("Banker's bid"), `×${bid}`],
      [_("Your bet"), `×${own.bet}`],
      [_("Winning hand: %(hand)s", { hand: nameOf(own.kind) }), `×${own.multiplier}`],
    ],
    sums: [_("%(sum)s = %(points)s points", { sum: factors(own), points: Math.abs(own.points) })],
  };
}

/** @param {Duel[]} duels */
function bankerTitle(duels) {
  const won = duels.filter(({ points }) => points < 0).length;
  if (won === duels.length) return _("The bank takes all");
  if (won === 0) return _("The bank pays all");
  return _("The bank wins %(won)s and loses %(lost)s", { won, lost: duels.length - won });
}

/**
 * @param {Hand} hand
 * @param {HTMLElement | false} note
 */
function shown(hand, note) {
  const groups = element("span", "niu-groups", ...hand.groups.map((cards) => cardRow(cards)));
  return element("div", "niu-hand", groups, handLabel(hand), note);
}
