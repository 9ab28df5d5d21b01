import assert from "node:assert/strict";
import { test } from "node:test";

import { Speech } from "#static/kit/voice/speech.js";

/** Each clip lasts 600 ms. */
function rig() {
  const room = { now: 0, said: [], isHeard: true };
  const audio = {
    createBufferSource: () => ({
      connect() {},
      start() {
        room.said.push([this.buffer, room.now]);
        queueMicrotask(() => ((room.now += 600), this.onended()));
      },
    }),
  };
  const speech = new Speech(
    () => (room.isHeard ? audio : null),
    1500,
    () => room.now,
  );
  return { room, speech, say: (words) => speech.say(async () => words, room.now) };
}

test("a burst is said in turn until it is stale, and the next call is on time", async () => {
  const { room, speech, say } = rig();
  for (const words of "abcdefgh") say(words);
  await speech.done;
  say("z");
  await speech.done;
  assert.deepEqual(room.said.join(" "), "a,0 b,600 c,1200 z,1800");
});

test("a clip that arrives late, or not at all, is skipped", async () => {
  const { room, speech, say } = rig();
  speech.say(async () => ((room.now += 2000), "late"), 0);
  speech.say(() => Promise.reject(new Error("offline")), 2000);
  await speech.done;
  say("next");
  await speech.done;
  assert.deepEqual(room.said, [["next", 2000]]);
});

test("what is waiting when the voice is switched off is neither fetched nor said", async () => {
  const { room, speech } = rig();
  let fetches = 0;
  speech.say(async () => ++fetches, 0);
  room.isHeard = false;
  await speech.done;
  assert.deepEqual([fetches, room.said], [0, []]);
});
