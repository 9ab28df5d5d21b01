/** The replay page's panel of downloads, which also fetches the position that is shown. */

import { byId } from "./dom.js";
import { panel } from "./panel.js";
import { _ } from "./words.js";

/** @param {() => number} pause Stops the replay, and gives its step. */
export function mountExports(pause) {
  const opener = document.getElementById("show-exports");
  if (!opener) return;
  const dialog = panel("exports");
  const address = document.getElementById("shown-position")?.dataset.address;
  const show = address ? mountPosition(address) : null;
  opener.addEventListener("click", () => {
    const step = pause();
    dialog.showModal();
    void show?.(step);
  });
}

/** @param {string} address */
function mountPosition(address) {
  const text = /** @type {HTMLTextAreaElement} */ (byId("position-text"));
  const [copy, play] = /** @type {HTMLButtonElement[]} */ ([byId("copy-position"), byId("play-position")]);
  const note = byId("position-note");
  let asked = 0;

  copy.addEventListener("click", () => {
    text.select();
    // On an iPhone, `select` alone selects nothing.
    text.setSelectionRange(0, text.value.length);
    // The clipboard's own interface needs HTTPS, which a hall on a local network lacks.
    note.textContent = document.execCommand("copy") ? _("Copied.") : _("Press and hold the text to copy it.");
  });

  /** @param {string} position */
  function fill(position) {
    text.value = play.value = position;
    copy.disabled = play.disabled = !position;
  }

  return async (/** @type {number} */ step) => {
    const own = ++asked;
    fill("");
    note.textContent = "";
    // A page that is refused leads to the lobby.
    const position = await fetch(`${address}&step=${step}&ply=${byId("board").dataset.ply}`, {
      redirect: "manual",
    })
      .then((reply) => (reply.ok ? reply.text() : ""))
      .catch(() => "");
    if (own !== asked) return;
    fill(position.trim());
    if (!position) note.textContent = _("The position could not be fetched. Close this and try again.");
  };
}
