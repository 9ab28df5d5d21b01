import assert from "node:assert/strict";
import { test } from "node:test";
import { inCharacter } from "#static/kit/cast.js";
import { config } from "#static/kit/config.js";
import { reactionTo } from "#static/kit/reactions.js";

config.cast = ["cat", "bun", "lion"].map((id) => ({
  avatar: id,
  name: id,
  pleased: `${id} won`,
  dismayed: `${id} lost`,
}));
const seats = [
  { name: "Lin", avatar: "ox" },
  ...["2", "3"].map((name) => ({ name, avatar: "bot", bot: true })),
];
const ended = (points) => ({
  seats,
  events: [{ type: "end" }],
  playing: [],
  result: { points, players: seats },
});
const played = (seat, reading) => ({ seats, events: [{ type: "play", seat, reading }], playing: [0, 1, 2] });

test("a bot takes its seat's character, at the table and in the result", () => {
  const shown = inCharacter(ended([0, 0, 0]));
  assert.deepEqual(
    shown.seats.map(({ avatar }) => avatar),
    ["ox", "bun", "lion"],
  );
  assert.deepEqual(
    shown.result.players.map(({ name }) => name),
    ["Lin", "bun", "lion"],
  );
});

test("the bot that won or lost most speaks of a result", () => {
  assert.deepEqual(reactionTo(ended([-1, -1, 2]), false), { seat: 2, text: "lion won" });
  assert.deepEqual(reactionTo(ended([2, -1, -1]), false), { seat: 1, text: "bun lost" });
});

test("nothing is said of a draw, a result already shown, or a reload", () => {
  assert.equal(reactionTo(ended([0, 0, 0]), false), null);
  assert.equal(reactionTo(ended([2, -1, -1]), true), null);
  assert.equal(reactionTo({ ...ended([2, -1, -1]), events: [] }, false), null);
});

test("during a hand a bot speaks only of somebody else's bomb", () => {
  assert.deepEqual(reactionTo(played(1, "bomb:5555"), false), { seat: 2, text: "Oh, a bomb!" });
  assert.equal(reactionTo(played(0, "straight_flush:34567"), false).seat, 1);
  assert.equal(reactionTo(played(0, "pair:55"), false), null);
});
