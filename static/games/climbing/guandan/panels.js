/**
 * What stays in sight beside the cards.
 * @import { View } from "@server/games/rules/climbing/guandan"
 */
import { element } from "../../../kit/dom.js";
import { _, pgettext } from "../../../kit/words.js";
import { rankName } from "../common/names.js";
import { markedRow } from "../common/panels.js";

/** @param {View} view */
export const wildOf = ({ level }) => ({ prefix: `${level}h`, name: _("Wild heart") });

/** @param {number} place From 1. */
export const placeName = (place) =>
  [
    pgettext("guandan", "First"),
    pgettext("guandan", "Second"),
    pgettext("guandan", "Third"),
    pgettext("guandan", "Last"),
  ][place - 1];

/**
 * The side at the bottom of the screen, and the other.
 * @param {boolean} isPlayer
 */
const sideNames = (isPlayer) =>
  isPlayer ? [pgettext("guandan", "Us"), pgettext("guandan", "Them")] : [_("N–S"), _("E–W")];

/**
 * The wild card, and each side's level with its failed tries.
 * @param {View} view
 * @param {number} viewer
 * @param {boolean} isPlayer
 */
export function levels(view, viewer, isPlayer) {
  const rows = sideNames(isPlayer).map((name, index) => {
    const side = (viewer + index) % 2;
    const failures = view.failures[side];
    return element(
      "li",
      side === view.side ? "playing" : "",
      element("span", "", name),
      element("b", "", rankName(view.levels[side])),
      failures > 0 && element("small", "", _("%(count)s failed", { count: failures })),
    );
  });
  const level = element("p", "", _("Level %(rank)s", { rank: rankName(view.level) }));
  return [markedRow([`${view.level}h`], wildOf(view)), view.goal ? element("ul", "", ...rows) : level];
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number | null} own
 */
export function roles({ out }, seat, own) {
  if (out.includes(seat)) return [placeName(out.indexOf(seat) + 1)];
  return own !== null && seat === (own + 2) % 4 ? [pgettext("guandan", "Partner")] : [];
}

/**
 * What a seat gave and got, until the first lead.
 * @param {View} view
 * @param {number} seat
 * @returns {[string, string | null][]}
 */
export function exchange({ tributes, resisted, players }, seat) {
  if (players.some(({ play, passed }) => play || passed)) return [];
  if (resisted.includes(seat)) return [[_("No tribute"), null]];
  const { payer, card, returned } =
    tributes.find((each) => each.payer === seat || each.receiver === seat) ?? {};
  const words =
    payer === seat
      ? [pgettext("tribute", "Paid"), pgettext("tribute", "Got back")]
      : [pgettext("tribute", "Got"), pgettext("tribute", "Gave back")];
  return [card, returned].flatMap((face, index) => (face ? [[words[index], face]] : []));
}
