/** Opens the side panels of a table, such as the chat and a player's card. */

import { byId } from "./dom.js";

/**
 * A dialog that a tap outside closes, so that the cards are never more than one tap away.
 * @param {string} id
 */
export function panel(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  return dialog;
}
