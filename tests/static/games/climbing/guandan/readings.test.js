import assert from "node:assert/strict";
import { test } from "node:test";
import { flushesIn, ranksAt, readingsOf } from "#static/games/climbing/guandan/readings.js";
import { cards } from "#support/pieces.js";

test("the level ranks above the ace and below the jokers", () => {
  assert.equal(ranksAt("7"), "2345689TJQKA7BR");
});

for (const [rule, text, readings] of [
  ["an ace is low in a straight", "As 2d 3c 4s 5s", ["straight:A2345"]],
  ["a straight does not turn the corner", "Qs Kd Ac 2s 3s", []],
  ["a level card keeps its natural place in a run", "6s 6d 7c 7s 8s 8d", ["tube:667788"]],
  ["five of a suit in a row are only a straight flush", "2s 3s 4s 5s 6s", ["straight_flush:23456"]],
  ["a wild card may make either trio", "9s 9d Kc Ks 7h", ["full_house:999", "full_house:KKK"]],
  ["a wild card may be in or out of suit", "9s Ts 7h Qs Ks", ["straight:9TJQK", "straight_flush:9TJQK"]],
  ["a wild card lengthens a bomb", "9s 9s 9d 9c 7h", ["bomb:99999"]],
  ["wild cards alone are level cards", "7h 7h", ["pair:77"]],
  ["a wild card is never a joker", "Bj 7h", []],
  ["only the heart of the level is wild", "9s 7d", []],
  ["four jokers are the rocket", "Bj Rj Bj Rj", ["rocket:BBRR"]],
]) {
  test(rule, () => assert.deepEqual(readingsOf(cards(text), { level: "7" }), readings));
}

test("straight flushes that need no wild card are offered first", () => {
  assert.deepEqual(flushesIn(cards("8s 9s Ts Js Qs 2h"), "2").slice(0, 2), [
    cards("8s 9s Ts Js Qs"),
    cards("9s Ts Js Qs 2h"),
  ]);
  assert.deepEqual(flushesIn(cards("8s 9s Ts 2h Kd"), "2"), []);
});
