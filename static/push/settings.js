/** The switches for notifications, on the account page. */

import { api, Refusal } from "../kit/api.js";
import { obstacle } from "./obstacles.js";
import { renew, subscribe, unsubscribe } from "./subscription.js";

/** @import { State } from "./subscription.js" */

const card = /** @type {HTMLElement} */ (document.getElementById("notifications"));
const switches = /** @type {HTMLFieldSetElement} */ (card.querySelector("fieldset"));
const main = /** @type {HTMLInputElement} */ (document.getElementById("notify"));
const kinds = /** @type {HTMLElement} */ (document.getElementById("notice-kinds"));
const refusal = /** @type {HTMLElement} */ (document.getElementById("notify-refusal"));

/** @type {State | null} As the hall last gave it. */
let state = null;
/** Changes go one at a time, in the order of the taps. */
let queue = Promise.resolve();
let unanswered = 0;

/**
 * @param {string | null} reason
 * @param {string} [message] The hall's own.
 */
function explain(reason, message = "") {
  for (const line of card.querySelectorAll("p"))
    if (line.dataset.cannot) line.hidden = line.dataset.cannot !== reason;
  refusal.textContent = message;
  refusal.hidden = !message;
}

function draw() {
  main.checked = Boolean(state?.subscribed);
  kinds.hidden = !main.checked;
  for (const input of kinds.querySelectorAll("input")) input.checked = Boolean(state?.kinds[input.name]);
}

/** @param {(known: State) => Promise<State>} change */
function attempt(change) {
  unanswered++;
  queue = queue.then(async () => {
    explain(null);
    try {
      state ??= /** @type {State} */ (await api("GET", "me/push/"));
      state = await change(state);
    } catch (error) {
      if (error instanceof Refusal) explain(null, error.message);
      else explain(Notification.permission === "granted" ? "service" : "denied");
    }
    if (!--unanswered) draw();
  });
}

switches.addEventListener("change", (event) => {
  const { name, checked } = /** @type {HTMLInputElement} */ (event.target);
  if (name)
    return attempt(async (known) => (known.subscribed ? subscribe(known.key, { [name]: checked }) : known));
  if (!checked) return attempt(unsubscribe);
  // Safari asks only within the tap itself.
  const permission = Notification.requestPermission();
  attempt(async (known) => {
    if ((await permission) !== "granted") throw new Error("Not allowed.");
    return subscribe(known.key, {});
  });
});

const reason = obstacle({
  userAgent: navigator.userAgent,
  touchPoints: navigator.maxTouchPoints,
  isSecure: isSecureContext,
  hasPush: "serviceWorker" in navigator && "PushManager" in window && "Notification" in window,
});
explain(reason);
switches.hidden = Boolean(reason);
// Without permission this browser has never subscribed, so there is nothing to ask the hall.
if (!reason && Notification.permission === "granted") attempt(renew);
