import assert from "node:assert/strict";
import { test } from "node:test";
import { Middle } from "#static/games/betting/holdem/pots.js";

function shown(amounts, players) {
  const middle = new Middle();
  middle.update({ pots: amounts.map((amount) => ({ amount })), players });
  return [middle.total, ...middle.pots.children].map((node) => node.textContent);
}

test("the pot counts the bets that are still in front of the players", () => {
  assert.deepEqual(shown([990], [{ bet: 10 }, null, { bet: 25 }]), ["Pot1,025"]);
});

test("side pots are listed once there are any", () => {
  assert.deepEqual(shown([300, 80], []), ["Pot380", "Main pot300", "Side pot 180"]);
});
