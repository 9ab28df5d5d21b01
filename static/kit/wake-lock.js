/** Keeps the screen on while a table's page shows a hand in play. Browsers allow that only over HTTPS. */

import { isOn, watchPreferences } from "./preferences.js";

let isInPlay = false;
let isAsking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

const isWanted = () => isInPlay && isOn("keep_awake") && !document.hidden;

/** @param {boolean} inPlay */
export function keepAwake(inPlay) {
  isInPlay = inPlay;
  void update();
}

async function update() {
  if (isAsking) return;
  if (isWanted() && (!lock || lock.released)) {
    isAsking = true;
    // A phone that is saving its battery refuses.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (!isWanted() && lock && !lock.released) await lock.release();
}

watchPreferences(update);
// The browser takes the lock away from a page that is hidden.
document.addEventListener("visibilitychange", update);
