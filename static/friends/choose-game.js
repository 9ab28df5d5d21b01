/** Inviting a friend from no room: the game that is chosen opens one. */

import { byId } from "../kit/dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("choose-game"));

document.addEventListener("click", (event) => {
  const friend = /** @type {Element} */ (event.target).closest("button")?.dataset;
  if (!friend?.invite) return;
  byId("invitee").textContent = friend.name ?? "";
  for (const button of dialog.querySelectorAll("button")) {
    button.dataset.body = JSON.stringify({ player: Number(friend.invite), game: button.value });
  }
  dialog.showModal();
});
