import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

test("a tap on a notification brings its page forward, or else opens it", async () => {
  const listeners = {};
  const done = [];
  const open = { url: "https://hall.test/friends/", focus: async () => done.push("focused") };
  const self = {
    addEventListener: (type, listener) => (listeners[type] = listener),
    clients: { matchAll: async () => [open], openWindow: async (url) => done.push(url) },
  };
  const script = readFileSync(new URL(import.meta.resolve("#static/install/service-worker.js")), "utf8");
  runInNewContext(script, { self, URL, location: { origin: "https://hall.test" } });
  for (const data of ["/friends/", "/friends/7/"])
    await new Promise((waitUntil) =>
      listeners.notificationclick({ notification: { data, close() {} }, waitUntil }),
    );
  assert.deepEqual(done, ["focused", "https://hall.test/friends/7/"]);
});
