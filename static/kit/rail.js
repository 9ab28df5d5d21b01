/**
 * The buttons in a table's top bar: sound, rules and autoplay.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { State } from "./types.js"
 */
import { config } from "./config.js";
import { byId } from "./dom.js";
import { isOn, turn } from "./preferences.js";

export function mountMute() {
  const show = () => byId("mute").setAttribute("aria-pressed", String(isOn("mute")));
  show();
  byId("mute").addEventListener("click", () => {
    turn("mute", !isOn("mute"));
    show();
  });
}

/** The controls that everybody has: sound and the rules. */
export function mountRail() {
  const rules = /** @type {HTMLDialogElement} */ (byId("rules"));
  mountMute();
  // A phone's rail has no room for it, so there it stands beside the switch that mutes the chat.
  const phone = matchMedia("(max-width: 480px), (max-height: 520px)");
  const placeMute = () =>
    byId(phone.matches && config.terms.chat ? "hush" : "show-rules").before(byId("mute"));
  placeMute();
  byId("player-hush").hidden = !config.terms.chat;
  phone.addEventListener("change", placeMute);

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
