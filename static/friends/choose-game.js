/** Inviting from the Friends page: to the player's room, or to a new one for the game that is chosen. */

import { byId } from "../kit/dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("choose-game"));

document.addEventListener("click", (event) => {
  const friend = /** @type {Element} */ (event.target).closest("button")?.dataset;
  if (!friend?.invite) return;
  byId("invitee").textContent = friend.name ?? "";
  for (const button of dialog.querySelectorAll("button")) {
    const room = button.value ? { game: button.value, new_room: true } : {};
    button.dataset.body = JSON.stringify({ player: Number(friend.invite), ...room });
  }
  dialog.showModal();
});
