/** On every page: the balance follows the `wallet` frame, which each new connection is sent too. */

import { onNotice } from "../friends/socket.js";

onNotice((frame) => {
  if (frame.type !== "wallet") return;
  for (const figure of document.querySelectorAll("#balance, #fortune")) {
    figure.textContent = frame.balance.toLocaleString("en");
  }
  for (const figure of document.querySelectorAll("[data-held]")) {
    figure.textContent = frame.held.toLocaleString("en");
  }
  for (const line of document.querySelectorAll("[data-if-held]")) line.toggleAttribute("hidden", !frame.held);
});
