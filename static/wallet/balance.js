/** On every page: the balance follows the `wallet` frame, which each new connection is sent too. */

import { onNotice } from "../friends/socket.js";

onNotice((frame) => {
  if (frame.type !== "wallet") return;
  for (const figure of document.querySelectorAll("#balance, #fortune")) {
    figure.textContent = (frame.balance + frame.held).toLocaleString("en");
  }
});
