/** The form for a room's settings: offer a match only under rules that have one, and ask only for the chosen limit. */

import { byId } from "../kit/dom.js";

const form = byId("settings-form");
const ending = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement | null} */ (form.querySelector(`[name=end]${selector}`));
const [match, byHands] = [ending("[value=match]"), ending("[value=hands]")];
let wantsMatch = false;

function follow() {
  if (match && byHands) {
    match.disabled = Boolean(form.querySelector("[data-no-match]:checked"));
    if (match.disabled && match.checked) byHands.checked = wantsMatch = true;
    else if (!match.disabled && wantsMatch) match.checked = true;
  }
  const limits = ending(":checked")?.value.split(" ") ?? [];
  for (const limit of ["hands", "minutes"])
    form.querySelector(`[data-setting=${limit}]`)?.toggleAttribute("hidden", !limits.includes(limit));
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "end") wantsMatch = false;
  follow();
});
// Going back to the page restores its choices, with no `change`.
addEventListener("pageshow", follow);
follow();
