/**
 * Explains on the result sheet why a payment was limited. lobby/butler/records/hands.py says the same in the butler's panel.
 * @import { Result } from "./types.js"
 */
import { config } from "./config.js";
import { _, grouped, playerName } from "./words.js";

/**
 * A seat whose cut is `others` met no limit of its own, so the cause is told by the seats that did.
 * @param {Result} result
 * @param {number} reader
 */
export function whyCut({ cuts, players, by_match: isMatch }, reader) {
  if (!cuts?.some(Boolean)) return [];
  const cap = grouped(config.terms.tier.cap);
  const limits = players.flatMap((player, seat) => {
    if (!player || (cuts[seat] !== "cap" && cuts[seat] !== "balance")) return [];
    const name = playerName(player);
    if (isMatch && !(player.bot && cuts[seat] === "balance"))
      return limitOfMatch(cuts[seat] === "cap", seat === reader, { name, cap });
    if (cuts[seat] === "cap")
      return seat === reader
        ? _("Cut to this table's cap of %(cap)s beans a hand.", { cap })
        : _("%(name)s reached this table's cap of %(cap)s beans a hand.", { name, cap });
    if (seat === reader) return _("Cut to the beans that you had at the deal.");
    return player.bot
      ? _("%(name)s could win or lose only what the hall staked for it.", { name })
      : _("%(name)s could win or lose only the beans that they had at the deal.", { name });
  });
  const matched = limits.length
    ? _("Other amounts were cut to match.")
    : _("Nobody wins or loses more than the table's cap, or than they had at the deal.");
  const percent = config.terms.forfeit_percent;
  return [
    ...limits,
    ...(cuts.includes("others") ? [matched] : []),
    ...(cuts.includes("forfeit")
      ? [_("This hall passes on %(percent)s per cent of a forfeit.", { percent })]
      : []),
  ];
}

/**
 * @param {boolean} isCap
 * @param {boolean} isOwn
 * @param {{name: string, cap: string}} values
 */
function limitOfMatch(isCap, isOwn, values) {
  if (isCap)
    return isOwn
      ? _("Cut to this table's cap of %(cap)s beans a match.", values)
      : _("%(name)s reached this table's cap of %(cap)s beans a match.", values);
  return isOwn
    ? _("Cut to the beans that you had when the match began.")
    : _("%(name)s could win or lose only the beans that they had when the match began.", values);
}
