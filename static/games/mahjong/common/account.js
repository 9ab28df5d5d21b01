/**
 * @import { Account, Result } from "../../../kit/types.js"
 * @import { CountedFan, PlayerView, SharedView, TwoPlayerDetails } from "@server/games/rules/mahjong/common"
 */
import { element } from "../../../kit/dom.js";
import { _, nameOf, playerName } from "../../../kit/words.js";
import { meldSet, set } from "./tiles.js";

/**
 * @param {SharedView} view
 * @param {Result<TwoPlayerDetails & {by?: string}>} result
 * @param {number} seat
 * @returns {Omit<Account, "sums">}
 */
export function handsAndFans(view, { details: { winner, by, fans }, players, points }, seat) {
  return {
    title: players[seat]
      ? title(winner, by, seat)
      : titleForSpectator(winner === null ? null : players[winner], by),
    hands: view.players.map((player, index) => hand(player, index === winner)),
    items: fans.map(fanItem),
    neutral: winner === null && !points.some(Boolean) ? _("Drawn hand") : undefined,
  };
}

/**
 * @param {CountedFan} fan
 * @returns {[string, string]}
 */
export function fanItem({ id, value, times }) {
  return [times > 1 ? `${nameOf(id)} × ${times}` : nameOf(id), String(value * times)];
}

/**
 * @param {number} total Fans.
 * @param {number} points
 */
export function pointsLine(total, points) {
  if (total > points) return _("%(total)s fan, capped at %(points)s points", { total, points });
  return total
    ? _("%(total)s fan = %(total)s points", { total })
    : _("No fan: a win is worth at least 1 point");
}

/**
 * @param {number | null} winner
 * @param {string | undefined} by
 * @param {number} seat
 */
function title(winner, by, seat) {
  if (winner === null) return _("Drawn hand");
  if (by === "self_draw")
    return winner === seat ? _("You win by self-draw") : _("Opponent wins by self-draw");
  if (by === "robbing") return winner === seat ? _("You rob the kong") : _("Opponent robs your kong");
  return winner === seat ? _("You win") : _("Opponent wins on your discard");
}

/**
 * @param {Result["players"][number]} winner
 * @param {string | undefined} by
 */
function titleForSpectator(winner, by) {
  if (!winner) return _("Drawn hand");
  const name = playerName(winner);
  if (by === "self_draw") return _("%(name)s wins by self-draw", { name });
  return by === "robbing" ? _("%(name)s robs the kong", { name }) : _("%(name)s wins the hand", { name });
}

/**
 * @param {PlayerView} player
 * @param {boolean} won
 */
export function hand({ melds, tiles, drawn, flowers }, won) {
  return element(
    "div",
    "tiles",
    ...melds.map(meldSet),
    set(tiles),
    drawn.length > 0 && set(drawn, won ? "winning" : ""),
    won && flowers.length > 0 && set(flowers),
  );
}
