import assert from "node:assert/strict";
import { test } from "node:test";
import { repeated, steps } from "#static/kit/reckoning.js";

const read = (points, reckoning, more) => steps({ points: [points], base: null, ...more }, 0, reckoning);

test("a sum keeps its signs and leaves out what is zero", () => {
  assert.deepEqual(read(-1200, { add: [300, 0, -1500] }), ["+300 −1,500 = −1,200 points"]);
});

test("a product has no sign, and goes on to beans", () => {
  assert.deepEqual(read(-24, { multiply: [2, 3, 4] }, { base: 50 }), [
    "2 × 3 × 4 = 24 points",
    "24 points × base 50 = 1,200 beans",
  ]);
});

test("a lone term is shown only for its label", () => {
  assert.deepEqual(read(8, { add: [8] }), []);
  assert.deepEqual(read(8, { add: [[8, "kong"]] }), ["+8\u00a0(kong)"]);
});

test("a base of 1 is shown only where the amount was cut", () => {
  assert.deepEqual(read(8, null, { base: 1 }), []);
  assert.deepEqual(read(8, null, { base: 1, cuts: ["cap"] }), ["8 points × base 1 = 8 beans"]);
  assert.deepEqual(read(0, null, { base: 50 }), []);
});

test("a power is written out exactly, though logarithms round", () => {
  for (const factor of [2, 3, 4, 10]) {
    for (let times = 1; times <= 20; times++) {
      assert.deepEqual(repeated(factor ** times, factor).split(" × "), Array(times).fill(String(factor)));
    }
  }
});
