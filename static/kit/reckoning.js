/**
 * Writes out the arithmetic behind one seat's amount, for the result sheet.
 * @import { Result } from "./types.js"
 * @typedef {number | [amount: number, label: string]} Term
 * @typedef {{add: Term[]} | {multiply: Term[]}} Reckoning Signed amounts, or factors without a sign.
 */
import { _, grouped, signed } from "./words.js";

/**
 * From the terms to the seat's points, then to its beans before any cut. A step with nothing to show is left out.
 * @param {Result} result
 * @param {number} seat
 * @param {Reckoning | null | undefined} reckoning
 */
export const steps = (result, seat, reckoning) => [
  ...(reckoning ? inPoints(result.points[seat], reckoning) : []),
  ...inBeans(result, seat),
];

/**
 * Such as "2 × 2 × 2" for 8.
 * @param {number} product
 * @param {number} factor
 */
export const repeated = (product, factor) =>
  Array(Math.round(Math.log(product) / Math.log(factor)))
    .fill(factor)
    .join(" × ");

/**
 * @param {number} points
 * @param {Reckoning} reckoning
 */
function inPoints(points, reckoning) {
  const isSum = "add" in reckoning;
  const terms = (isSum ? reckoning.add : reckoning.multiply).map((term) =>
    typeof term === "number" ? { amount: term, label: "" } : { amount: term[0], label: term[1] },
  );
  const counted = terms.filter(({ amount }) => amount !== 0);
  if (counted.length < 2 && !counted[0]?.label) return [];
  const figure = isSum ? signed : grouped;
  const sum = counted
    .map(({ amount, label }) => (label ? `${figure(amount)}\u00a0(${label})` : figure(amount)))
    .join(isSum ? " " : " × ");
  if (counted.length < 2) return [sum];
  return [_("%(sum)s = %(points)s points", { sum, points: figure(isSum ? points : Math.abs(points)) })];
}

/**
 * @param {Result} result
 * @param {number} seat
 */
function inBeans({ points, base, cuts }, seat) {
  const size = Math.abs(points[seat]);
  if (!base || !size || (base === 1 && !cuts?.[seat])) return [];
  const values = { points: grouped(size), base: grouped(base), beans: grouped(size * base) };
  return [_("%(points)s points × base %(base)s = %(beans)s beans", values)];
}
