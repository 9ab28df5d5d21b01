/**
 * Wild cards' marks, the card counter, and hands on the result sheet.
 * @import { PlayerView } from "@server/games/rules/climbing/common"
 * @typedef {{prefix: string, name: string} | null} Wild
 */
import { element } from "../../../kit/dom.js";
import { _, pgettext } from "../../../kit/words.js";
import { cardRow } from "../../common/cards.js";
import { rankName } from "./names.js";

/**
 * Only when what it shows has changed, as a picture blinks and an animation stops when it is drawn afresh.
 * @param {HTMLElement} node
 * @param {unknown} shown
 * @param {() => Node[]} children
 */
export function fill(node, shown, children) {
  if (node.dataset.shown === JSON.stringify(shown)) return;
  node.dataset.shown = JSON.stringify(shown);
  node.replaceChildren(...children());
}

/**
 * @param {HTMLElement} node
 * @param {Wild} wild
 */
export function markWild(node, wild) {
  const isWild = Boolean(wild && node.dataset.face?.startsWith(wild.prefix));
  node.classList.toggle("wild-card", isWild);
  if (wild && isWild) node.setAttribute("aria-description", wild.name);
  else node.removeAttribute("aria-description");
}

/**
 * @param {(string | null)[]} faces
 * @param {Wild} wild
 * @param {string} classes
 */
export function markedRow(faces, wild, classes = "") {
  const row = cardRow(faces, classes);
  for (const node of row.querySelectorAll("span")) markWild(node, wild);
  return row;
}

/**
 * @param {Record<string, number>} unseen
 * @param {string} ranks High to low, as a JSON object puts its numeric keys first.
 * @param {number} copies
 * @param {Wild} wild
 */
export function counter(unseen, ranks, copies, wild) {
  /** @type {Record<string, string>} */
  const short = { B: pgettext("joker", "Sm"), R: pgettext("joker", "Big") };
  return [...ranks]
    .filter((rank) => rank in unseen)
    .map((rank) => {
      const count = unseen[rank];
      const classes = [
        count === copies && "full",
        !count && "gone",
        rank === wild?.prefix[0] && "wild-rank",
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
 * What a player was left with, or went out with.
 * @param {PlayerView} player
 * @param {string[]} held
 * @param {Wild} wild
 * @param {...(HTMLElement | false | null)} badges
 */
export function cardsLeft({ play }, held, wild, ...badges) {
  const last = held.length ? null : play;
  return element(
    "div",
    "cards-left",
    ...badges,
    last && element("span", "soft", _("Went out with")),
    markedRow(last?.cards ?? held, wild, "fanned"),
  );
}
