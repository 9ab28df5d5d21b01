/** The wallet's pages follow the `order` frame, and ask now and then in case one was lost. */

import { refresh } from "../friends/live.js";

const POLL_MS = 10_000;

function askIfWaiting() {
  if (!document.hidden && document.querySelector(".status.pending")) refresh("order");
}

setInterval(askIfWaiting, POLL_MS);
// Coming back from the app that took the payment.
document.addEventListener("visibilitychange", askIfWaiting);
document.addEventListener("click", (event) => {
  if (/** @type {Element} */ (event.target).closest("#print")) print();
});
