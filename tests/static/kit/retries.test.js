import assert from "node:assert/strict";
import { test } from "node:test";
import { fetchOnce } from "#static/kit/retries.js";

/** Each try is its content and its reply's status, 0 for none. Gives the first try that had the same key. */
async function keysOf(t, ...tries) {
  const keys = [];
  t.mock.method(globalThis, "fetch", async (_url, { headers }) => {
    const [, status] = tries[keys.push(headers["Idempotency-Key"]) - 1];
    if (!status) throw new TypeError("offline");
    return new Response(null, { status });
  });
  for (const [content, status] of tries) {
    const reply = await fetchOnce(`/${t.name}`, { method: "POST", headers: {} }, content);
    assert.equal(reply?.status ?? 0, status);
  }
  return keys.map((key) => keys.indexOf(key));
}

test("a request keeps its key until the hall answers it", async (t) => {
  assert.deepEqual(await keysOf(t, ["a", 0], ["a", 0], ["a", 204], ["a", 200]), [0, 0, 0, 3]);
});

test("a proxy's error is no answer, but a refusal is", async (t) => {
  assert.deepEqual(await keysOf(t, ["a", 504], ["a", 400], ["a", 200]), [0, 0, 2]);
});

test("other content is another request", async (t) => {
  assert.deepEqual(await keysOf(t, ["a", 0], ["b", 0], ["b", 200]), [0, 1, 1]);
});
