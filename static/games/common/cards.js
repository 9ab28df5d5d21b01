/** Drawing playing cards. */
import { element, picture } from "../../kit/dom.js";
import { _ } from "../../kit/words.js";

export const CARD_WIDTH = 60;
/** Height over width. */
export const TALL = 1.4;
/** How much of a card's width must show for its rank and suit to be read. */
export const CORNER = 0.42;

/** @param {string | null} face */
export function cardName(face) {
  if (!face) return _("Face-down card");
  const rank = face[0].replace("T", "10");
  /** @type {Record<string, string>} */
  const names = {
    c: _("%(rank)s of clubs", { rank }),
    d: _("%(rank)s of diamonds", { rank }),
    h: _("%(rank)s of hearts", { rank }),
    s: _("%(rank)s of spades", { rank }),
    j: rank === "R" ? _("Big joker") : _("Small joker"),
  };
  return names[face[1]];
}

/**
 * @param {HTMLElement} node
 * @param {string | null} face
 */
export function paint(node, face) {
  node.classList.add("playing-card");
  node.classList.toggle("back", !face);
  node.dataset.face = face ?? "";
  if (!node.hasAttribute("role")) node.setAttribute("role", "img");
  node.setAttribute("aria-label", cardName(face));
  node.replaceChildren(picture("cards.svg", face && `c${face}`, "0 0 60 84"));
}

/** @param {string | null} face */
export function card(face) {
  const node = element("span");
  paint(node, face);
  return node;
}

/**
 * Cards side by side, off the stage; with the class `fanned` they overlap.
 * @param {(string | null)[]} faces
 * @param {string} classes
 */
export const cardRow = (faces, classes = "") => element("span", `cards ${classes}`, ...faces.map(card));
