import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "#static/kit/outbox.js";

const ACT = { type: "act", prompt: 7, action: { type: "pass" } };
const SEATS = [{ user: 1 }, { user: 2 }];
const table = (changes) => ({
  seat: 0,
  hand: "a",
  prompt: { id: 7 },
  playing: [0, 1],
  seats: SEATS,
  ...changes,
});

function line(isUp) {
  const wire = { isUp, sent: [], dropped: [] };
  wire.outbox = new Outbox((frame) => wire.isUp && Boolean(wire.sent.push(frame)));
  wire.outbox.changed = (letters) => wire.dropped.push(...letters.map(({ frame }) => frame));
  wire.outbox.update(table(), true);
  wire.reconnect = (changes) => {
    wire.isUp = true;
    wire.outbox.update(table(changes), true);
    return wire.sent;
  };
  return wire;
}

test("a second tap sends no second action", () => {
  const { outbox, sent } = line(true);
  outbox.post(ACT);
  outbox.post({ ...ACT, action: { type: "play" } });
  assert.deepEqual(sent, [ACT]);
});

test("offline, the last choice is the one that goes", () => {
  const wire = line(false);
  wire.outbox.post({ ...ACT, action: { type: "play" } });
  wire.outbox.post(ACT);
  assert.deepEqual(wire.reconnect(), [ACT]);
});

test("an action goes again on each new connection until its own answer comes", () => {
  const wire = line(true);
  wire.outbox.post(ACT);
  wire.outbox.update(table(), false);
  wire.outbox.hear({ type: "pong" });
  wire.outbox.hear({ type: "ack", prompt: 6 });
  assert.equal(wire.reconnect().length, 2);
  wire.outbox.hear({ type: "ack", prompt: 7 });
  assert.equal(wire.reconnect().length, 2);
  assert.deepEqual(wire.dropped, []);
});

test("a pong vouches for any other frame", () => {
  const wire = line(true);
  wire.outbox.post({ type: "ready" });
  wire.outbox.hear({ type: "pong" });
  assert.equal(wire.reconnect().length, 1);
});

for (const [what, frame, changes] of [
  ["an action, at another prompt", ACT, { prompt: { id: 8 } }],
  ["a resignation, once the hand is over", { type: "interject" }, { playing: [] }],
  ["fleeing, in another hand", { type: "leave", flee: true }, { hand: "b" }],
  ["a kick, once somebody else has the seat", { type: "kick" }, { seats: [{ user: 1 }, { user: 3 }] }],
  ["anything, without a seat", { type: "sit_out" }, { seat: null }],
]) {
  test(`it drops ${what}, and says so`, () => {
    const wire = line(false);
    wire.outbox.post(frame);
    assert.deepEqual([wire.reconnect(changes), wire.dropped], [[], [frame]]);
  });
}

test("leaving without fleeing holds in any hand", () => {
  const wire = line(false);
  wire.outbox.post({ type: "leave", flee: false });
  assert.equal(wire.reconnect({ hand: "b" }).length, 1);
});

test("only what has not gone can be called back", () => {
  const wire = line(true);
  wire.outbox.post(ACT);
  wire.isUp = false;
  wire.outbox.post({ type: "autoplay" });
  wire.outbox.withdraw();
  assert.deepEqual([wire.reconnect(), wire.dropped], [[ACT, ACT], [{ type: "autoplay" }]]);
});
