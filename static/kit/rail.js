/** @import { State } from "./types.js" */
import { byId } from "./dom.js";
import { toast } from "./notices.js";
import { isOn, turn } from "./preferences.js";
import { _ } from "./words.js";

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
  const placeMute = () => byId(phone.matches ? "hush" : "show-rules").before(byId("mute"));
  placeMute();
  phone.addEventListener("change", placeMute);

  byId("show-rules").addEventListener("click", () => {
    const frame = /** @type {HTMLIFrameElement} */ (rules.querySelector("iframe"));
    if (!frame.src) frame.src = frame.dataset.src ?? "";
    rules.showModal();
  });
}

/**
 * The controls that come with a seat: leave and autoplay.
 * @param {(frame: object) => boolean} send
 * @returns {(state: State) => void}
 */
export function mountSeatControls(send) {
  const leaving = /** @type {HTMLDialogElement} */ (byId("leaving"));
  const autoplay = /** @type {HTMLButtonElement} */ (byId("autoplay"));
  let playing = false;

  for (const control of document.querySelectorAll(".leave")) {
    control.addEventListener("click", () => {
      if (playing) leaving.showModal();
      else if (!send({ type: "leave", flee: false })) location.assign("/");
    });
  }
  byId("flee").addEventListener("click", () => {
    if (!send({ type: "leave" })) toast(_("Not connected. Please try again."));
  });

  autoplay.addEventListener("click", () =>
    send({ type: "autoplay", on: autoplay.getAttribute("aria-pressed") !== "true" }),
  );

  return ({ playing: dealtIn, seat, seats }) => {
    playing = seat !== null && dealtIn.includes(seat);
    if (!playing) leaving.close();
    autoplay.disabled = !playing;
    autoplay.setAttribute("aria-pressed", String(seat !== null && Boolean(seats[seat]?.autoplay)));
  };
}
