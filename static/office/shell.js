// The menu on a phone, the lists' filters, and a warning before unsaved settings are lost.

import { catchBack, onBack } from "../kit/back.js";

const menu = document.getElementById("menu");
const filters = [...document.querySelectorAll("details.office-filter")];

/** @param {boolean} open */
function showMenu(open) {
  menu?.setAttribute("aria-expanded", String(open));
  document.body.classList.toggle("menu-open", open);
  if (!open) return;
  document.querySelector(/** @type {"a"} */ ("#nav-sidebar a"))?.focus();
  catchBack();
}

/** @param {EventTarget | null} touched */
function closeFiltersApartFrom(touched) {
  for (const filter of filters) {
    if (!(touched instanceof Node && filter.contains(touched))) filter.removeAttribute("open");
  }
}

menu?.addEventListener("click", () => showMenu(true));
document.getElementById("shade")?.addEventListener("click", () => showMenu(false));
onBack(() => {
  const wasOpen = document.body.classList.contains("menu-open");
  showMenu(false);
  return wasOpen;
});
addEventListener("click", (event) => closeFiltersApartFrom(event.target));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  showMenu(false);
  closeFiltersApartFrom(null);
});

let unsaved = false;
const guarded = document.querySelector(".warn-unsaved-form");
guarded?.addEventListener("input", () => (unsaved = true));
guarded?.addEventListener("submit", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
