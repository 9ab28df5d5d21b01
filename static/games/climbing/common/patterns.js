/**
 * Naming a selection. What makes a play is all in the patterns that the server sends; this only lays cards on them.
 * @import { PatternRow } from "@server/games/rules/climbing/common"
 */
import { bodyOf } from "./names.js";

/** @type {(ranks: string, rank: string) => number} */
const count = (ranks, rank) => ranks.split(rank).length - 1;

/**
 * @param {string[]} cards
 * @param {{patterns: PatternRow[], wild?: string | null}} view
 */
export function readingsOf(cards, { patterns, wild = null }) {
  const ranks = cards.map((card) => card[0]).join("");
  return patterns.filter((pattern) => fits(ranks, pattern, wild)).map(([reading]) => reading);
}

/**
 * @param {string} ranks
 * @param {PatternRow} pattern
 * @param {string | null} wild
 */
function fits(ranks, [reading, kickers, width, ...barred], wild) {
  const body = bodyOf(reading);
  if (ranks.length !== body.length + kickers * width) return false;
  if (barred.some((part) => [...part].every((rank) => count(ranks, rank) >= count(part, rank)))) return false;
  const spare = [...new Set(ranks)].map((rank) =>
    rank === wild ? 0 : count(ranks, rank) - count(body, rank),
  );
  return spare.reduce((used, each) => used + Math.ceil(Math.max(each, 0) / width), 0) <= kickers;
}
