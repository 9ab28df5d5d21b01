import assert from "node:assert/strict";
import { test } from "node:test";
import { TALL } from "#static/games/mahjong/common/tiles.js";
import { FOUR_SEATS } from "#static/games/mahjong/four_seats/layout.js";
import { assertEachShows, assertInside, box, inZone } from "#support/pieces.js";

Object.assign(globalThis, { innerWidth: 390, innerHeight: 844 });

const measure = (zone) => (/left|right/.test(zone) ? box(100, 220) : box(240, 100));

function rivers(discarders, viewer) {
  const players = Array(4).fill({ tiles: Array(13).fill(null), drawn: [], melds: [], flowers: [] });
  const pool = discarders.map((seat) => `${seat + 1}m`);
  const pieces = FOUR_SEATS.layOut({ players, pool, discarders, wall: Array(54).fill(1) }, viewer, measure);
  return FOUR_SEATS.sides.map((side) => inZone(pieces, `${side}-river`));
}

test("each discard lies before the seat that made it", () => {
  assert.deepEqual(
    rivers([0, 1, 2, 3], 1).map(([{ face }]) => face),
    ["2m", "3m", "4m", "1m"],
  );
});

test("rivers of any length fit, all at one size", () => {
  for (let length = 1; length <= 40; length++) {
    const all = rivers([...Array(length).fill([0, 1]).flat(), 2, 3], 0);
    assert.equal(new Set(all.flat().map(({ width }) => width)).size, 1);
    for (const river of all) {
      assertInside(river, measure(river[0].zone), TALL);
      assertEachShows(river, 1, TALL);
    }
  }
});

test("a new discard moves none of the earlier ones", () => {
  assert.deepEqual(rivers(Array(15).fill(0), 0)[0].slice(0, 3), rivers([0, 0, 0], 0)[0]);
});
