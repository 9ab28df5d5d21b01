import assert from "node:assert/strict";
import { test } from "node:test";
import { whyCut } from "#static/kit/cuts.js";

const players = [{ name: "Lin" }, { name: "Bao", bot: true }, null];
const why = (cuts, reader) => whyCut({ cuts, players }, reader);

test("nothing is said where nothing was cut", () => {
  assert.deepEqual([why(null, 0), why([null, null, null], 0)], [[], []]);
});

test("a cut is told to its own seat, and by name to the others", () => {
  assert.deepEqual(why(["cap", null], 0), ["Cut to this table's cap of 4,000 beans a hand."]);
  assert.deepEqual(why(["cap", "others"], 1), [
    "Lin reached this table's cap of 4,000 beans a hand.",
    "Other amounts were cut to match.",
  ]);
});

test("a bot has a stake and no beans of its own", () => {
  assert.match(why([null, "balance"], 0)[0], /^Bao \(bot\) .* the hall staked/);
  assert.match(why(["balance", null], 1)[0], /^Lin .* beans that they had/);
});

test("a forfeit names the hall's share", () => {
  assert.deepEqual(why(["forfeit", "forfeit"], 0), ["This hall passes on 50 per cent of a forfeit."]);
});
