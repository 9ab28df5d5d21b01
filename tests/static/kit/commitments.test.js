import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, remember } from "#static/kit/commitments.js";

const between = (commitment, ready, hand = null) =>
  remember({ seat: 0, hand, playing: [], seats: [{ ready }], commitment, events: [] });
const dealt = (hand, commitment, events = [{ type: "deal" }]) =>
  remember({ seat: 0, hand, playing: [0], seats: [{}], commitment, events });

test("a deal is compared with the hash that came before the player was ready", () => {
  between("promised", false);
  between("swapped", true);
  dealt("one", "swapped");
  assert.equal(compare("one", "promised", []), "same");
  assert.equal(compare("one", "swapped", []), "different");
  assert.equal(compare("another", "promised", []), "unknown");
});

test("where each card is sealed, the seals are compared too", () => {
  between("promised", false);
  dealt("two", "promised", [{ commitments: ["a", "b"] }]);
  assert.equal(compare("two", "promised", [{ commitments: ["a", "b"] }]), "same");
  assert.equal(compare("two", "promised", [{ commitments: ["a", "c"] }]), "different");
  assert.equal(compare("two", "promised", []), "unknown");
});

test("a tab that missed the promised hand raises no alarm", () => {
  between("old", false);
  dealt("three", "new", []);
  assert.equal(compare("three", "new", []), "unknown");
  between("old", false, "three");
  between("new", true, "missed");
  dealt("four", "new");
  assert.equal(compare("four", "new", []), "unknown");
});

test("the last hundred hands are kept, whatever was in storage", () => {
  localStorage.setItem("bowang.commitments", "{damaged");
  for (let hand = 0; hand <= 100; hand++) {
    between("promised", false);
    dealt(`hand-${hand}`, "promised");
  }
  assert.equal(compare("hand-0", "promised", []), "unknown");
  assert.equal(compare("hand-1", "promised", []), "same");
});
