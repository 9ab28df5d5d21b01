/**
 * Opens the lobby's doors in place. Without it, each is a link to the lobby with that door open.
 *
 * An open door has its link's address and one entry in the history, so Back closes it and a reload keeps it.
 */

const openSheet = () => /** @type {HTMLDialogElement | null} */ (document.querySelector(".indoors[open]"));

/** @param {string} id A game's, or a sheet's own. */
function show(id) {
  const target = document.getElementById(id);
  const sheet = target?.closest("dialog");
  if (!sheet?.matches(".indoors")) return;
  for (const game of sheet.querySelectorAll(".game")) game.classList.toggle("shown", game === target);
  for (const variant of sheet.querySelectorAll("[data-opens]"))
    variant.setAttribute("aria-current", String(variant.getAttribute("data-opens") === id));
  if (!sheet.open) sheet.showModal();
}

function followAddress() {
  const query = new URLSearchParams(location.search);
  openSheet()?.close();
  show(query.get("game") ?? query.get("open") ?? "");
}

/** Somebody who came straight to an open door has no closed lobby to go back to. */
function leaveAddress() {
  if (history.state?.isOverLobby) history.back();
  else history.replaceState(null, "", location.pathname);
}

addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const link = /** @type {HTMLAnchorElement | null} */ (target.closest("a[data-opens]"));
  const id = link?.dataset.opens;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  // A game that the search has left out is not on the page, and its link is followed.
  if (id && document.getElementById(id)) {
    event.preventDefault();
    if (openSheet()) history.replaceState(history.state, "", link.href);
    else history.pushState({ isOverLobby: true }, "", link.href);
    show(id);
  } else if (target.closest("[data-closes]") || isOnBackdrop(event)) {
    event.preventDefault();
    openSheet()?.close();
    leaveAddress();
  }
});

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX, clientY }) {
  const sheet = openSheet();
  if (!sheet || target !== sheet) return false;
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

// Escape, or Android's Back.
addEventListener("cancel", ({ target }) => target === openSheet() && leaveAddress(), true);
addEventListener("popstate", followAddress);
// The server can open a door, but cannot make it modal.
followAddress();
