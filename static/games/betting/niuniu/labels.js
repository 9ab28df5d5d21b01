/**
 * The small labels that the table and the result sheet share.
 * @import { Holding } from "@server/games/rules/betting/niuniu"
 */
import { element } from "../../../kit/dom.js";
import { _, nameOf, pgettext } from "../../../kit/words.js";

/** @param {number} times */
export const bidName = (times) => (times ? _("Bid ×%(times)s", { times }) : pgettext("niuniu", "Pass"));

/** @param {number} times */
export const betName = (times) => _("Bet ×%(times)s", { times });

/** @param {number} times */
export const bankerLabel = (times) => element("span", "niu-tag banker", _("Banker ×%(times)s", { times }));

/** @param {Holding} hand */
export function handLabel({ kind, multiplier }) {
  const grade = kind === "no_bull" ? "none" : multiplier >= 4 ? "grand" : multiplier > 1 ? "good" : "";
  const times = multiplier > 1 && element("small", "", ` ×${multiplier}`);
  return element("span", `niu-tag kind ${grade}`, nameOf(kind), times);
}
