/** Short messages: for the eye, and for a screen reader. */
import { byId, element } from "./dom.js";

let toastTimer = 0;

/**
 * @param {string} message
 * @param {number} ms
 */
export function toast(message, ms = 3000) {
  const node = byId("toast");
  node.textContent = message;
  node.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), ms);
}

/** @param {string} message */
export function announce(message) {
  byId("announcer").textContent = message;
}

/**
 * Stamp a call on the table for a moment.
 * @param {HTMLElement} board
 * @param {import("./stage.js").Box} over
 * @param {string} word
 * @param {boolean} grand
 */
export function shout(board, over, word, grand) {
  const node = board.appendChild(element("div", grand ? "shout grand" : "shout", word));
  node.setAttribute("aria-hidden", "true");
  node.style.left = `${over.x + over.width / 2}px`;
  node.style.top = `${over.y + over.height / 2}px`;
  setTimeout(() => node.remove(), grand ? 1300 : 850);
}

/** @param {boolean} online */
export function showConnection(online) {
  if (online) byId("loading").hidden = true;
  byId("offline").hidden = online || !byId("loading").hidden;
}

/** @param {string} why The viewer has lost their place at the table. */
export function dismiss(why) {
  byId("unseated-why").textContent = why;
  byId("unseated").hidden = false;
  byId("unseated").querySelector("a")?.focus();
}
