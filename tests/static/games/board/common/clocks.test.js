import assert from "node:assert/strict";
import { test } from "node:test";
import { Clocks } from "#static/games/board/common/clocks.js";
import { minutesAndSeconds } from "#static/kit/words.js";

test("a clock shows 0:00 only when no time is left", () => {
  const shown = [0, 1, 59_001, 61_000, 3_600_000].map(minutesAndSeconds);
  assert.deepEqual(shown, ["0:00", "0:01", "1:00", "1:01", "60:00"]);
});

test("only the mover's bank runs, after any extra time, and it stops at zero", (t) => {
  const timer = t.mock.method(globalThis, "setInterval", () => {});
  const seats = { plates: [{}, {}], clock: {}, msLeft: 70_000 };
  const clocks = new Clocks(seats);
  clocks.update({ to_move: 0, banks: [60_000, 45_000] });

  function at(ms) {
    seats.msLeft = Math.max(70_000 - ms, 0);
    timer.mock.calls[0].arguments[0]();
    return clocks.faces.map((face) => face.textContent + (face.classes.has("short") ? "!" : ""));
  }
  assert.deepEqual(at(9_000), ["1:00", "0:45"]);
  assert.deepEqual(at(40_000), ["0:30", "0:45"]);
  assert.deepEqual(at(41_000), ["0:29!", "0:45"]);
  assert.deepEqual(at(99_000), ["0:00!", "0:45"]);
});
