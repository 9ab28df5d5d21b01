/** What ranks, plays and bids are called. */
import { _, nameOf, pgettext } from "../../kit/words.js";

/** @param {string} rank */
export function rankName(rank) {
  if (rank === "B") return _("Small joker");
  return rank === "R" ? _("Big joker") : rank.replace("T", "10");
}

/** @param {string} reading */
export const kindOf = (reading) => reading.split(":")[0];

/** @param {string} reading */
export const bodyOf = (reading) => reading.split(":")[1];

/** @param {string} reading */
export function readingName(reading) {
  const [kind, body] = reading.split(":");
  if (kind === "rocket") return nameOf(kind);
  const ends = new Set([body[0], body[body.length - 1]]);
  return `${nameOf(kind)} ${[...ends].map(rankName).join("–")}`;
}

/**
 * @param {string} word A bid's, or an action's type.
 * @param {number} points
 */
export function wordName(word, points = 0) {
  /** @type {Record<string, string>} */
  const names = {
    call: pgettext("landlord", "Call"),
    no_call: pgettext("landlord", "No bid"),
    rob: pgettext("landlord", "Rob"),
    no_rob: pgettext("landlord", "No rob"),
    bid: pgettext("landlord", "Bid %(points)s").replace("%(points)s", String(points)),
    double: pgettext("landlord", "Double"),
    no_double: pgettext("landlord", "No double"),
    show: pgettext("landlord", "Show hand"),
    pass: pgettext("landlord", "Pass"),
  };
  return names[word];
}

/** @param {boolean} isLandlord */
export const roleName = (isLandlord) => (isLandlord ? _("Landlord") : _("Farmer"));
