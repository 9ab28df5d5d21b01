/**
 * What stays in sight beside the cards.
 * @import { View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { _, grouped, nameOf, pgettext } from "../../kit/words.js";
import { card, cardRow } from "../cards/cards.js";
import { rankName, roleName, wordName } from "./names.js";

const ALERT_AT = 2;

/**
 * @param {View} view
 * @param {number} seat
 */
export const isNearlyOut = ({ players, phase }, seat) =>
  phase === "play" && players[seat].count - players[seat].handicap <= ALERT_AT;

/**
 * @param {HTMLElement} node
 * @param {string | null} wild
 */
export function markWild(node, wild) {
  const isWild = node.dataset.face?.[0] === wild;
  node.classList.toggle("wild-card", isWild);
  if (isWild) node.setAttribute("aria-description", _("Wild"));
  else node.removeAttribute("aria-description");
}

/**
 * @param {(string | null)[]} faces
 * @param {string | null} wild
 * @param {string} classes
 */
export function markedRow(faces, wild, classes = "") {
  const row = cardRow(faces, classes);
  for (const node of row.querySelectorAll("span")) markWild(node, wild);
  return row;
}

/** @param {View} view */
export function kitty({ kitty, landlord, wild }) {
  return landlord === null ? [] : [markedRow([...kitty].reverse(), wild)];
}

/** @param {View} view */
export function wildRank({ wild }) {
  if (!wild) return [];
  const node = card(`${wild}s`);
  markWild(node, wild);
  node.setAttribute("aria-label", rankName(wild));
  return [node, element("span", "", _("Wild"))];
}

/** @param {View} view */
export function multiplier({ multiplier, parts }) {
  const items = parts.map(([id, factor]) => element("li", "", `${nameOf(id)} ×${factor}`));
  const total = element("b", "", `×${grouped(multiplier)}`);
  return [element("ul", "", ...items), element("p", "", element("small", "", _("Multiplier")), total)];
}

/** @param {View} view */
export function counter({ unseen, wild }) {
  /** @type {Record<string, string>} */
  const short = { B: pgettext("joker", "Sm"), R: pgettext("joker", "Big") };
  // A JSON object puts its numeric keys first.
  const highFirst = [..."RB2AKQJT9876543"].filter((rank) => rank in unseen);
  return highFirst.map((rank) => {
    const count = unseen[rank];
    const classes = [
      count === 4 && "full",
      !count && "gone",
      rank === wild && "wild-rank",
      rank in short && "joker",
    ];
    const cell = element(
      "li",
      classes.filter(Boolean).join(" "),
      element("span", "", short[rank] ?? rankName(rank)),
      element("b", "", String(count)),
    );
    cell.setAttribute("aria-label", `${rankName(rank)}: ${count}`);
    return cell;
  });
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function roles({ landlord, players }, seat) {
  if (landlord === null) return [];
  const { doubled, handicap } = players[seat];
  const role = roleName(landlord === seat) + (doubled ? " ×2" : "");
  return handicap ? [role, _("Wins at %(count)s left", { count: handicap })] : [role];
}

/**
 * What a seat said last, while that still matters.
 * @param {View} view
 * @param {number} seat
 * @param {boolean} onClock
 */
export function speech({ phase, bids, players }, seat, onClock) {
  const { passed, doubled } = players[seat];
  if (onClock) return "";
  if (passed) return wordName("pass");
  if (phase === "double" && doubled === null) return _("Has chosen");
  const beforeLead = phase === "play" && players.every(({ play, passed }) => !play && !passed);
  if (phase === "double" || beforeLead) return wordName(doubled ? "double" : "no_double");
  const bid = bids.filter((each) => each.seat === seat).pop();
  return bid && (phase === "bid" || phase === "redeal") ? wordName(bid.word, bid.points) : "";
}
