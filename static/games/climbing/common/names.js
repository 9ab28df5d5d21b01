/** What ranks and plays are called. */
import { _, nameOf, pgettext } from "../../../kit/words.js";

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
  return `${kindName(reading)} ${[...ends].map(rankName).join("–")}`;
}

/** @param {string} reading */
export function kindName(reading) {
  const [kind, body] = reading.split(":");
  return kind === "bomb" && body.length > 4 ? _("%(count)s-card bomb", { count: body.length }) : nameOf(kind);
}

export const passName = () => pgettext("landlord", "Pass");
