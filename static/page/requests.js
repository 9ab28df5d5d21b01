/** On every page but the table: a form that is on its way looks so, and a request that fails says so. */

import { randomKey } from "../kit/retries.js";
import { sayOffline } from "./remark.js";

/** A download, or a request that the player stops, leaves the page where it is. */
const PATIENCE_MS = 8000;

/** @type {Element | null} */
let pressed = null;
let timer = 0;
/** The hall takes the same form twice for one. After Back, the player means it anew, so it must differ. */
const showing = Object.assign(document.createElement("input"), { type: "hidden", name: "showing" });

function release() {
  pressed?.removeAttribute("aria-busy");
  pressed = null;
}

// A second tap would only make the player wait for the same reply again.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.contains(pressed) || pressed === event.submitter) return event.preventDefault();
  release();
  showing.value ||= randomKey();
  form.append(showing);
  pressed = event.submitter ?? form;
  pressed.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(release, PATIENCE_MS);
});
// The Back button brings a page back as it was left.
addEventListener("pagehide", () => {
  release();
  showing.value = "";
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) addEventListener(failure, sayOffline);
