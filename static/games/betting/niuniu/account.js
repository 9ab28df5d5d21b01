/**
 * @import { Result } from "./types.js"
 * @import { Account } from "../../../kit/types.js"
 * @import { Duel, Holding, View } from "@server/games/rules/betting/niuniu"
 */
import { element } from "../../../kit/dom.js";
import { _, nameOf } from "../../../kit/words.js";
import { cardName, cardRow } from "../../common/cards.js";
import { bankerLabel, handLabel } from "./labels.js";

// Both from low to high.
const RANKS = "A23456789TJQK";
const SUITS = "dchs";

/**
 * @param {View} view
 * @param {Result} result
 * @param {number} seat
 * @returns {Account}
 */
export function account({ players, banker }, { details }, seat) {
  const { hub, bid, duels } = details;
  const banked = banker !== null;
  const duelOf = (/** @type {number} */ each) => duels.find((duel) => duel.seat === each);
  const hands = players.map((player, each) => {
    const against = players[hub]?.hand;
    if (!player?.hand || !against) return null;
    const isTie = each !== hub && player.hand.kind === against.kind;
    return shown(player.hand, banked && each === hub && bankerLabel(bid), isTie && tie(player.hand, against));
  });
  const reckonings = players.map((_player, each) => {
    if (each === hub) return { add: duels.map(({ points }) => -points) };
    const duel = duelOf(each);
    return banked && duel ? { multiply: [bid, duel.bet, duel.multiplier] } : null;
  });

  const own = duelOf(seat);
  if (!banked) {
    const [{ kind, multiplier }] = duels;
    return {
      title: seat === hub ? _("You beat the table") : _("%(hand)s beats the table", { hand: nameOf(kind) }),
      hands,
      items: [[_("Best hand: %(hand)s", { hand: nameOf(kind) }), `×${multiplier}`]],
      sums: [_("Each other seat pays %(points)s points.", { points: multiplier })],
      reckonings,
    };
  }
  if (!own) {
    const sums = [_("Each pair settles the banker's bid × the bet × the winning hand.")];
    return { title: bankerTitle(duels), hands, items: [[_("Banker's bid"), `×${bid}`]], sums, reckonings };
  }
  return {
    title: own.points > 0 ? _("You beat the banker") : _("The banker beats you"),
    hands,
    items: [
      [_("Banker's bid"), `×${bid}`],
      [_("Your bet"), `×${own.bet}`],
      [_("Winning hand: %(hand)s", { hand: nameOf(own.kind) }), `×${own.multiplier}`],
    ],
    sums: [],
    reckonings,
  };
}

/** @param {Duel[]} duels */
function bankerTitle(duels) {
  const won = duels.filter(({ points }) => points < 0).length;
  if (won === duels.length) return _("The bank takes all");
  if (won === 0) return _("The bank pays all");
  return _("The bank wins %(won)s and loses %(lost)s", { won, lost: duels.length - won });
}

/** @param {string} face */
const height = (face) => RANKS.indexOf(face[0]) * SUITS.length + SUITS.indexOf(face[1]);

/**
 * The card that parts equal kinds: the highest, or in a bomb the highest of its four.
 * @param {Holding} hand
 */
const decider = ({ kind, groups }) =>
  (kind === "bomb" ? groups[0] : groups.flat()).reduce((a, b) => (height(a) > height(b) ? a : b));

/** @param {...Holding} hands Two of one kind. */
function tie(...hands) {
  const [higher, lower] = hands
    .map(decider)
    .sort((a, b) => height(b) - height(a))
    .map(cardName);
  return element("span", "soft niu-tie", _("Same hand: %(higher)s beats %(lower)s", { higher, lower }));
}

/**
 * @param {Holding} hand
 * @param {...(HTMLElement | false)} notes
 */
function shown(hand, ...notes) {
  const groups = element("span", "niu-groups", ...hand.groups.map((cards) => cardRow(cards)));
  return element("div", "niu-hand", groups, handLabel(hand), ...notes);
}
