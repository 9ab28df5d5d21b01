import assert from "node:assert/strict";
import { test } from "node:test";
import { flowers, otherTiles, ownTiles } from "#static/games/mahjong/common/hands.js";
import { LONG } from "#static/games/mahjong/common/sides.js";
import { TALL } from "#static/games/mahjong/common/tiles.js";
import { assertEachShows, assertInside, box, cards, inZone, rowsOf } from "#support/pieces.js";

const THIRTEEN = cards("1m 2m 3m 4m 5m 6m 1p 2p 3p 4p 5p 6p 7p");
const SIXTEEN = [...THIRTEEN, ...cards("1s 2s 3s")];
const KONG = { kind: "kong", tiles: cards("1z 1z 1z 1z") };
const UPRIGHT = [box(361, 108), true];
const SIDEWAYS = [box(760, 74), false];

const player = (kongs, drawn, tiles = THIRTEEN) => ({
  tiles: tiles.slice(3 * kongs),
  drawn,
  melds: Array(kongs).fill(KONG),
  flowers: [],
});

test("a hand of 13 or 16 can be tapped and no tile covers another, with any number of kongs", () => {
  for (const [area, isUpright] of [UPRIGHT, SIDEWAYS]) {
    for (const tiles of [THIRTEEN, SIXTEEN]) {
      for (let kongs = 0; 3 * kongs < tiles.length; kongs++) {
        const pieces = ownTiles(player(kongs, ["9s"], tiles), area, isUpright);
        assert.equal(pieces.length, tiles.length + 1 + kongs);
        assertEachShows(pieces, 1, TALL);
        assertInside(pieces, area, TALL);
        assert.ok(inZone(pieces, "near-hand").every(({ width }) => width >= 26));
      }
    }
  }
});

test("drawing a tile shifts no other", () => {
  const places = (pieces) => pieces.map(({ x, y, width }) => [x, y, width].map((each) => each.toFixed(3)));
  const layouts = [
    (held) => ownTiles(held, ...UPRIGHT),
    (held) => ownTiles(held, ...SIDEWAYS),
    (held) => otherTiles(held, "far", box(300, 30)),
    (held) => otherTiles(held, "left", box(27, 260)),
  ];
  for (const layOut of layouts) {
    for (const kongs of [0, 1]) {
      const [before, after] = [[], ["9s"]].map((drawn) => places(layOut(player(kongs, drawn))));
      assert.deepEqual(after.slice(0, -1), before);
    }
  }
});

test("upright, a hand breaks into two rows between its suits", () => {
  const rows = (tiles) => rowsOf(ownTiles(player(0, [], tiles), ...UPRIGHT)).map(({ length }) => length);
  assert.deepEqual(rows(THIRTEEN), [6, 7]);
  assert.deepEqual(rows(THIRTEEN.with(6, "7m")), [7, 6]);
});

test("another player's tiles stand until they are shown, and melds lie facing their seat", () => {
  const poses = (tiles) => otherTiles(player(4, [], tiles), "left", box(27, 260)).map(({ pose }) => pose);
  assert.deepEqual(poses(Array(13).fill(null)).slice(-2), ["flat-left", "standing-left"]);
  assert.deepEqual(poses(THIRTEEN).slice(-2), ["flat-left", "flat-left"]);
});

test("all eight flowers fit", () => {
  for (const area of [box(120, 60), box(300, 24)]) {
    const pieces = flowers(Array(8).fill("1f"), area);
    assertInside(pieces, area, LONG);
    assertEachShows(pieces, 1, LONG);
  }
});
