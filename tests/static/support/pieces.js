/** Writing hands, and measuring where a layout has put them. */
import assert from "node:assert/strict";

const SLACK = 0.01;

export const cards = (text) => text.split(" ");

export const box = (width, height) => ({ x: 10, y: 20, width, height });

export const inZone = (pieces, zone) => pieces.filter((piece) => piece.zone === zone);

export const rowsOf = (pieces) =>
  [...new Set(pieces.map(({ y }) => y))].map((y) => pieces.filter((piece) => piece.y === y));

export function assertInside(pieces, area, tall) {
  assert.ok(pieces.length);
  for (const { x, y, width } of pieces) {
    const margins = [x - area.x, y - area.y, area.x + area.width - x - width];
    margins.push(area.y + area.height - y - width * tall);
    assert.ok(width > 0 && Math.min(...margins) > -SLACK, JSON.stringify({ x, y, width, area }));
  }
}

/** No piece covers another's top left corner, of this size in piece widths. */
export function assertEachShows(pieces, across, down) {
  pieces.forEach((a, index) => {
    for (const b of pieces.slice(index + 1)) {
      const [left, upper] = [a.x < b.x ? a : b, a.y < b.y ? a : b];
      const isBeside = Math.abs(a.x - b.x) > left.width * across - SLACK;
      assert.ok(isBeside || Math.abs(a.y - b.y) > upper.width * down - SLACK, JSON.stringify([a, b]));
    }
  });
}
