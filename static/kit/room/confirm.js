/** The confirmation dialog for a room's actions, such as removing a player. */

import { byId } from "../dom.js";

/**
 * Ask before something that cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} label
 * @param {() => void} run
 */
export function confirmFirst(question, consequence, label, run) {
  byId("room-question").textContent = question;
  byId("room-consequence").textContent = consequence;
  byId("room-confirmed").textContent = label;
  byId("room-confirmed").onclick = run;
  /** @type {HTMLDialogElement} */ (byId("room-confirm")).showModal();
}
