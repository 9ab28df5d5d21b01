import assert from "node:assert/strict";
import { test } from "node:test";
import { flowers, ownTiles, walls } from "#static/games/mahjong/common/layout.js";
import { TALL } from "#static/games/mahjong/common/tiles.js";
import { assertEachShows, assertInside, box, cards, rowsOf } from "#support/pieces.js";

const THIRTEEN = cards("1m 2m 3m 4m 5m 6m 1p 2p 3p 4p 5p 6p 7p");
const KONG = { kind: "kong", tiles: cards("1z 1z 1z 1z") };
const UPRIGHT = [box(344, 150), { ...box(344, 40), y: -30 }];
const SIDEWAYS = [box(760, 90), box(0, 0)];

const player = (kongs, drawn) => ({
  tiles: THIRTEEN.slice(3 * kongs),
  drawn,
  melds: Array(kongs).fill(KONG),
});

test("no tile covers another or leaves its place, with up to four kongs", () => {
  for (const [area, meldArea] of [UPRIGHT, SIDEWAYS]) {
    for (let kongs = 0; kongs <= 4; kongs++) {
      const pieces = ownTiles(player(kongs, ["9s"]), area, meldArea);
      assert.equal(pieces.length, 14 + kongs);
      assertEachShows(pieces, 1, TALL);
      for (const piece of pieces) {
        assertInside([piece], piece.zone === "near-melds" && meldArea.height ? meldArea : area, TALL);
      }
    }
  }
});

test("drawing a tile shifts no other", () => {
  const places = (pieces) => pieces.map(({ x, y, width }) => [x, y, width].map((each) => each.toFixed(3)));
  for (const areas of [UPRIGHT, SIDEWAYS]) {
    for (const kongs of [0, 1]) {
      const [before, after] = [[], ["9s"]].map((drawn) => places(ownTiles(player(kongs, drawn), ...areas)));
      assert.deepEqual(after.slice(0, -1), before);
    }
  }
});

test("upright, a hand breaks into two rows between its suits", () => {
  const rows = (tiles) =>
    rowsOf(ownTiles({ ...player(0, []), tiles }, ...UPRIGHT)).map(({ length }) => length);
  assert.deepEqual(
    [rows(THIRTEEN), rows(THIRTEEN.with(6, "7m"))],
    [
      [6, 7],
      [7, 6],
    ],
  );
});

test("both players see one ring of wall, from opposite sides", () => {
  const first = (isDealer) => {
    const area = (zone) => ({ ...box(360, 40), y: zone === "near-wall" ? 500 : 0 });
    const [{ x, y }] = walls([1], isDealer, area);
    return [x < 180 ? "left" : "right", y < 250 ? "far" : "near"];
  };
  assert.deepEqual(
    [first(false), first(true)],
    [
      ["right", "near"],
      ["left", "far"],
    ],
  );
});

test("all eight flowers fit", () => {
  for (const area of [box(120, 60), box(300, 24)]) {
    const pieces = flowers(Array(8).fill("1f"), "near", area);
    assertInside(pieces, area, TALL);
    assertEachShows(pieces, 1, TALL);
  }
});
