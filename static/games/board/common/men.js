import { element, picture } from "../../../kit/dom.js";

const STONES = ["x", "o"];

/** @param {string} face A xiangqi piece's letter, or a stone. */
export function man(face) {
  const node = element("span", "man", !STONES.includes(face) && picture("boards.svg", face, "0 0 100 100"));
  node.dataset.face = face;
  node.setAttribute("aria-hidden", "true");
  return node;
}
