import assert from "node:assert/strict";
import { test } from "node:test";
import { verdictOf } from "#static/kit/verdict.js";

const NAMES = ["East", "South", "West", "North"];
const ended = (points, more = {}, fled = -1) => ({
  points,
  beans: null,
  players: points.map((_points, seat) => ({ name: NAMES[seat], avatar: "ox", fled: seat === fled })),
  ...more,
});
const words = (result, hints) => result.points.map((_points, seat) => verdictOf(result, seat, hints).word);

test("partners share a victory", () => {
  assert.deepEqual(words(ended([-4, 2, 2])), ["Defeat", "Victory", "Victory"]);
});

test("a result that is cut to no beans keeps its verdict, and says so", () => {
  const result = ended([8, -8], { beans: [0, 0], cuts: ["others", "balance"] });
  const { amount, note } = verdictOf(result, 0);
  assert.deepEqual([...words(result), amount, note], ["Victory", "Defeat", 0, "The amount was cut."]);
});

test("a win that is outweighed by payments is neither a victory nor a plain defeat", () => {
  const all = words(ended([-3, 9, 0, -6]), { winners: [0, 1, 2] });
  assert.deepEqual(all, ["Net loss", "Victory", "Broke even", "Defeat"]);
});

test("a lone winner whom nobody owes has still won, but a split pot is a draw", () => {
  assert.deepEqual(words(ended([0, 0]), { winners: [0] }), ["Victory", "Broke even"]);
  assert.deepEqual(words(ended([0, 0]), { winners: [0, 1] }), ["Draw", "Draw"]);
});

test("a fold is no defeat, unless the player fled", () => {
  assert.equal(verdictOf(ended([-10, 10]), 0, { neutral: "Folded" }).word, "Folded");
  const fled = ended([-10, 10], {}, 0);
  const [own, other] = [verdictOf(fled, 0, { neutral: "Folded" }), verdictOf(fled, 1)];
  assert.deepEqual([own.word, own.note], ["Defeat", "You fled this hand."]);
  assert.deepEqual([other.word, other.note], ["Victory", "East fled."]);
});

test("a match's end outranks its last hand", () => {
  const result = ended([-8, 8], { match: { places: [1, 2] } });
  assert.deepEqual(words(result), ["Match won", "Match lost"]);
  assert.equal(verdictOf(result, 0).note, "Last hand: Defeat");
  assert.equal(verdictOf(result, -1).word, "Won by East");
  assert.deepEqual(words(ended([-8, 8], { match: { places: [1, 1] } })), ["Match drawn", "Match drawn"]);
});

test("an onlooker is told who won, and has no amount", () => {
  const { word, amount } = verdictOf(ended([-4, 2, 2]), -1);
  assert.deepEqual([word, amount], ["Won by South, West", null]);
  assert.equal(verdictOf(ended([1, 5, 2, -8]), -1).word, "Won by South");
  assert.equal(verdictOf(ended([0, 0]), -1).word, "Draw");
});

test("a void hand is nobody's victory", () => {
  assert.deepEqual(words(ended([0, 0], { void: true })), ["Hand voided", "Hand voided"]);
});
