/** Writing to a friend, and marking what has been seen as read. */

import { api } from "../kit/api.js";
import { byId } from "../kit/dom.js";
import { say } from "../page/remark.js";
import { refresh } from "./live.js";

const form = /** @type {HTMLFormElement} */ (byId("compose"));
const input = /** @type {HTMLInputElement} */ (byId("draft"));
const messages = byId("messages");
const path = `friends/${form.dataset.friend}/messages/`;
let marked = 0;
let sending = false;

function markRead() {
  const last = Number([...messages.querySelectorAll(".theirs")].pop()?.getAttribute("data-id") ?? 0);
  if (document.hidden || last <= marked) return;
  marked = last;
  api("POST", `${path}read/`, { up_to: last }).catch(() => (marked = 0));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = input.value;
  if (sending || !text.trim()) return;
  sending = true;
  try {
    await api("POST", path, { text });
    // The player may have typed on meanwhile.
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
    if (form.dataset.newest) location.assign(form.dataset.newest);
    messages.scrollTop = 0;
    void refresh();
  } catch (refusal) {
    say(/** @type {Error} */ (refusal).message);
  }
  sending = false;
  input.focus();
});

// Until now, sending would only have reloaded the page and lost the draft.
byId("send").removeAttribute("disabled");
messages.addEventListener("redrawn", markRead);
messages.addEventListener("redrawn", () => {
  form.hidden = messages.querySelector(".parted") !== null;
  // Presence is for friends, so it would stay as it was.
  byId("partner").querySelector("small")?.toggleAttribute("hidden", form.hidden);
});
document.addEventListener("visibilitychange", markRead);
markRead();
