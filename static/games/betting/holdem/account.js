/**
 * @import { Result } from "./types.js"
 * @import { Account } from "../../../kit/types.js"
 * @import { PlayerView, Pot, View } from "@server/games/rules/betting/holdem"
 */
import { element } from "../../../kit/dom.js";
import { _, grouped, nameOf } from "../../../kit/words.js";
import { cardRow } from "../../common/cards.js";
import { totalPot } from "./pots.js";
import { potName, term, who } from "./terms.js";

/**
 * @param {View} view
 * @param {Result} result
 * @param {number} seat
 * @returns {Account}
 */
export function account(view, result, seat) {
  const { pots, players, board } = view;
  const winners = [...players.keys()].filter((each) => players[each]?.won);
  return {
    title: title(winners, result, seat),
    winners,
    neutral: players[seat]?.folded ? _("You folded") : undefined,
    hands: players.map((player) => player && hand(player, board)),
    items: pots.flatMap((pot, index) => shareItems(pot, potName(index, pots.length), result)),
    sums: [
      _("%(chips)s chips in the pot", { chips: grouped(totalPot(view)) }),
      ...(pots.length > 1
        ? [_("A player who is all in wins from each opponent only as much as they put in.")]
        : []),
      ...(pots.some(({ amount, shares }) => amount % shares.length)
        ? [_("Odd chips go to the first winners on the button's left.")]
        : []),
    ],
    reckonings: players.map(
      (player, each) =>
        player && {
          add: [
            [player.won, _("Won")],
            [result.points[each] - player.won, _("Put in")],
          ],
        },
    ),
  };
}

/**
 * @param {Pot} pot
 * @param {string} name
 * @param {Result} result
 * @returns {Account["items"]}
 */
function shareItems({ amount, shares }, name, { players }) {
  const split = shares.length > 1 ? ` ${grouped(amount)} ÷ ${shares.length}` : "";
  return shares.map(([winner, chips]) => [`${name}${split} · ${who(players, winner)}`, grouped(chips)]);
}

/**
 * @param {number[]} winners
 * @param {Result} result
 * @param {number} seat
 */
function title(winners, { players }, seat) {
  if (winners.length > 1) return winners.includes(seat) ? _("You take a share") : _("The chips are shared");
  return winners[0] === seat
    ? _("You take the pot")
    : _("%(name)s takes the pot", { name: who(players, winners[0]) });
}

/**
 * The player's own two cards and the board, with those outside their best five dimmed.
 * @param {PlayerView} player
 * @param {string[]} board
 */
function hand({ hand, folded, shown, won }, board) {
  const fate = folded ? term("fold") : won ? _("Uncontested") : term("muck");
  const label = element("span", "", shown && hand ? nameOf(hand.category) : fate);
  if (!hand) return folded ? null : element("div", "poker-hand", label);
  const rows = [hand.cards, board].map((faces) => {
    const row = cardRow(faces);
    faces.forEach((face, index) =>
      row.children[index].classList.toggle("spent", shown && !hand.best.includes(face)),
    );
    return row;
  });
  return element("div", "poker-hand", ...rows, label);
}
