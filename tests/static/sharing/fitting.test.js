import assert from "node:assert/strict";
import { test } from "node:test";
import { cut } from "#static/sharing/fitting.js";

const upTo = (most) => (text) => text.length <= most;

test("a name that fits is whole, and one that does not ends in an ellipsis", () => {
  assert.equal(cut("老王", upTo(2)), "老王");
  assert.equal(cut("隔壁 老王头", upTo(4)), "隔壁…");
  assert.equal(cut("老王", upTo(0)), "…");
});

test("an emoji, a flag or an accented letter is kept or dropped whole", () => {
  for (const whole of ["👨‍👩‍👧", "👍🏽", "🇨🇳", "❤️", "𠮷", "e\u0301"]) {
    assert.equal(cut(`王${whole}大大`, upTo(whole.length + 1)), "王…");
    assert.equal(cut(`王${whole}大大`, upTo(whole.length + 2)), `王${whole}…`);
  }
});
