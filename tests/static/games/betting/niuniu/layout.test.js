import assert from "node:assert/strict";
import { test } from "node:test";
import { handPieces } from "#static/games/betting/niuniu/layout.js";
import { CORNER, TALL } from "#static/games/common/cards.js";
import { assertEachShows, assertInside, box, cards } from "#support/pieces.js";

const FIVE = cards("Tc 8d 2h 4s 3h");
const SPLIT = { cards: FIVE, hand: { groups: [FIVE.slice(0, 3), FIVE.slice(3)] } };

test("a hand fits its place, and only other players' cards overlap", () => {
  for (const area of [box(150, 60), box(340, 130), box(600, 50)]) {
    for (const player of [{ cards: FIVE }, SPLIT]) {
      for (const own of [false, true]) {
        const pieces = handPieces(player, 0, area, own);
        assertInside(pieces, area, TALL);
        assertEachShows(pieces, own ? 1 : CORNER, TALL);
      }
    }
  }
});

test("four cards stay where they are when the fifth comes", () => {
  const place = (faces) => handPieces({ cards: faces }, 0, box(150, 60), false);
  assert.deepEqual(place(FIVE).slice(0, 4), place(FIVE.slice(0, 4)));
});

test("a split hand's two cards stand clear of its three, and higher", () => {
  const [, , third, fourth] = handPieces(SPLIT, 0, box(150, 60), false);
  assert.ok(fourth.x > third.x + third.width && fourth.y < third.y);
});
