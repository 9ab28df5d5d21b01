/** What bids and roles are called. */
import { _, pgettext } from "../../../kit/words.js";
import { passName } from "../common/names.js";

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
    pass: passName(),
  };
  return names[word];
}

/** @param {boolean} isLandlord */
export const roleName = (isLandlord) => (isLandlord ? _("Landlord") : _("Farmer"));
