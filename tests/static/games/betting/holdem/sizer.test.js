import assert from "node:assert/strict";
import { test } from "node:test";
import { Sizer } from "#static/games/betting/holdem/sizer.js";
import { fire } from "#support/browser.js";

/** The pot is 100, and the viewer faces a bet of 50. */
function facingBet(most = 1003) {
  const raises = [];
  const sizer = new Sizer((total) => raises.push(total), assert.fail);
  const view = { blinds: [5, 10], to_match: 50, pots: [{ amount: 100 }], players: [{ bet: 50 }, { bet: 0 }] };
  sizer.prepare(view, { call: 50, raise: { least: 100, most } });
  const submit = () => (fire(sizer.root, "submit"), raises.pop());
  return { sizer, submit };
}

test("a share of the pot is a call, and then that share of the pot that the call made", () => {
  const { sizer, submit } = facingBet();
  const totals = sizer.presets.map(({ node }) => (fire(node, "click"), submit()));
  assert.deepEqual(totals, [117, 150, 200, 250, 1003]);
  assert.equal(sizer.confirm.textContent, "All in 1,003");
});

test("a share that would take the whole stack is left to All in", () => {
  const disabled = facingBet(200).sizer.presets.map(({ node }) => node.disabled);
  assert.deepEqual(disabled, [false, false, true, true, false]);
});

test("the slider rises in small blinds from the least raise to exactly the whole stack", () => {
  const { sizer, submit } = facingBet();
  const totals = Array.from({ length: sizer.slider.max + 1 }, (_total, notch) => {
    sizer.slider.valueAsNumber = notch;
    fire(sizer.slider, "input");
    return submit();
  });
  assert.deepEqual([totals[0], totals.pop()], [100, 1003]);
  assert.ok(totals.every((total, notch) => total % 5 === 0 && total >= (totals[notch - 1] ?? 100)));
  assert.ok(totals[100] < 300, "it is finer at the low end");
});

test("a typed amount may be full-width or grouped, but must be whole and within the limits", (t) => {
  t.mock.method(globalThis, "setTimeout", () => {});
  const { sizer, submit } = facingBet();
  const typed = (value) => ((sizer.typed.value = value), submit());
  assert.deepEqual(["１２０", " 1,000 ", "１，００３"].map(typed), [120, 1000, 1003]);
  for (const value of ["", "99", "1004", "150.5", "1e3", "-200", "0x80"])
    assert.equal(typed(value), undefined);
});
