/**
 * @import { Account, Result } from "../../kit/types.js"
 * @import { Player, View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { _, grouped, nameOf } from "../../kit/words.js";
import { cardRow } from "../cards/cards.js";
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
    hands: players.map((player) => player && hand(player, board)),
    items: pots.flatMap(({ shares }, index) =>
      shares.map(
        /** @returns {[string, string]} */
        ([winner, chips]) => [
          `${potName(index, pots.length)} · ${who(result.players, winner)}`,
          grouped(chips),
        ],
      ),
    ),
    sums: [_("%(chips)s chips in the pot", { chips: grouped(totalPot(view)) })],
  };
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
 * @param {Player} player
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
