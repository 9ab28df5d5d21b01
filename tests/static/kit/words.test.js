import assert from "node:assert/strict";
import { test } from "node:test";
import { _, nameOf, signed } from "#static/kit/words.js";

test("a player's name is put in as it is, whatever it looks like", () => {
  assert.equal(_("%(name)s: %(count)s", { name: "$& %(count)s", count: 0 }), "$& %(count)s: 0");
});

test("an amount has a true minus sign, and zero has none", () => {
  assert.deepEqual([1234567, -5, 0, -0].map(signed), ["+1,234,567", "−5", "0", "0"]);
});

test("a term that the page has no name for is shown by its id", () => {
  assert.deepEqual(["pair", "retired_fan"].map(nameOf), ["Pair", "retired_fan"]);
});
