import assert from "node:assert/strict";
import { test } from "node:test";
import { Stage } from "#static/kit/stage.js";

const piece = (zone, face, from) => ({ zone, face, from, x: 0, y: 0, width: 30 });

function staged(...pieces) {
  const stage = new Stage(document.createElement("div"), 60, (node, face) => (node.dataset.face = face));
  stage.place(pieces, false);
  return { stage, nodes: stage.placed.map(({ node }) => node) };
}

/** For each piece, which of the first nodes now shows it. */
function moved({ stage, nodes }, ...pieces) {
  stage.place(pieces, true);
  return stage.placed.map(({ node }) => nodes.indexOf(node));
}

test("a piece that stays keeps its node, though its like has moved", () => {
  const table = staged(piece("hand", "5m"), piece("hand", "5m"));
  assert.deepEqual(moved(table, piece("pool", "5m"), piece("hand", "5m")), [1, 0]);
});

test("of two like pieces, the one that was tapped leaves", () => {
  const table = staged(piece("hand", "5m"), piece("hand", "5m"));
  table.stage.release(table.nodes[0]);
  assert.deepEqual(moved(table, piece("pool", "5m"), piece("hand", "5m")), [0, 1]);
});

test("a new face comes from a back in its likeliest zone, and other backs are removed", () => {
  const table = staged(piece("wall", null), piece("hand", null));
  assert.deepEqual(moved(table, piece("pool", "7z", ["hand", "wall"])), [1]);
  assert.deepEqual([table.nodes[1].dataset.face, table.nodes[0].isRemoved], ["7z", true]);
});
