/**
 * Shows the table's big moments, each a picture and a word, for `Effects`. They take no tap and hold up no move.
 * effects.css gives each its picture and its motion.
 * @import { Box } from "../../../kit/stage.js"
 * @typedef {"chain" | "pairs" | "plane" | "plate" | "bomb" | "rocket" | "flush" | "jokers" | "spring" |
 *   "shut-out" | "tribute" | "resisted" | "out" | "chosen"} Moment
 */
import { element } from "../../../kit/dom.js";
import { prefersStillness } from "../../../kit/preferences.js";

const LASTS_MS = 1400;
const SPARKS = 12;
/** @type {Moment[]} */
const SPARKLING = ["bomb", "rocket", "flush", "jokers", "spring", "chosen"];
/** When the table shakes, in milliseconds. @type {Partial<Record<Moment, number>>} */
const IMPACTS = { bomb: 300, rocket: 300, jokers: 300 };

/** @param {Box} box */
const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export class Moments {
  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    this.root = board.appendChild(element("div", "moments"));
    this.root.setAttribute("aria-hidden", "true");
  }

  /**
   * It takes the place of any moment that is still showing.
   * @param {Moment} name
   * @param {string} word
   * @param {Box} over
   * @param {Box} seat Where its picture is thrown from, or flies to.
   * @param {Node[]} figure Drawn in the picture's place.
   */
  show(name, word, over, seat, figure = []) {
    const sparks = Array.from({ length: SPARKLING.includes(name) ? SPARKS : 0 }, (_spark, index) => {
      const spark = element("i");
      spark.style.setProperty("--turn", `${index / SPARKS}turn`);
      return spark;
    });
    const parts = [...sparks, element("span", "picture", ...figure), element("b", "", word)];
    const node = element("div", `moment moment-${name}`, ...parts);
    const [at, from] = [middleOf(over), middleOf(seat)];
    node.style.cssText = `left:${at.x}px;top:${at.y}px;--seat:translate(${from.x - at.x}px,${from.y - at.y}px)`;
    this.root.replaceChildren(node);
    setTimeout(() => node.remove(), LASTS_MS);
    const jolts = [0, -5, 4, -3, 2, 0].map((shift) => ({ transform: `translateY(${shift}px)` }));
    if (name in IMPACTS) animate(this.board, jolts, { duration: 320, delay: IMPACTS[name] });
  }
}

/**
 * Unless the player has asked for less motion.
 * @param {Element | null} node
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(node, frames, timing) {
  if (!prefersStillness()) node?.animate(frames, timing);
}
