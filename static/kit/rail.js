/**
 * The buttons in a table's top bar: settings, rules and autoplay.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { State } from "./types.js"
 */
import { config } from "./config.js";
import { byId } from "./dom.js";
import { panel } from "./panel.js";
import "./switches.js";

export function mountPreferences() {
  const dialog = panel("preferences");
  byId("show-preferences").addEventListener("click", () => dialog.showModal());
}

/** The controls that everybody has: the settings and the rules. */
export function mountRail() {
  const rules = /** @type {HTMLDialogElement} */ (byId("rules"));
  mountPreferences();
  byId("player-hush").hidden = !config.terms.chat;

  byId("show-rules").addEventListener("click", () => {
    const frame = /** @type {HTMLIFrameElement} */ (rules.querySelector("iframe"));
    if (!frame.src) frame.src = frame.dataset.src ?? "";
    rules.showModal();
  });
}

/**
 * @param {(frame: ClientFrame) => void} send
 * @returns {(state: State) => void}
 */
export function mountAutoplay(send) {
  const autoplay = /** @type {HTMLButtonElement} */ (byId("autoplay"));
  autoplay.addEventListener("click", () =>
    send({ type: "autoplay", on: autoplay.getAttribute("aria-pressed") !== "true" }),
  );

  return ({ playing, seat, seats }) => {
    autoplay.disabled = seat === null || !playing.includes(seat);
    autoplay.setAttribute("aria-pressed", String(seat !== null && Boolean(seats[seat]?.autoplay)));
  };
}
