/** Keeps a club's hall up to date: each frame of the club's socket has it drawn again. */

import { refresh } from "../friends/live.js";

/** The server speaks every 30 seconds at least. */
const SILENCE_MS = 45_000;
const LONGEST_WAIT_MS = 20_000;

const { club } = /** @type {HTMLElement} */ (document.querySelector("[data-club]")).dataset;
const offline = /** @type {HTMLElement} */ (document.getElementById("club-offline"));
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let timer = 0;

function connect() {
  drop();
  if (document.hidden) return;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/clubs/${club}/`);
  timer = setTimeout(lost, SILENCE_MS);
  socket.onclose = lost;
  socket.onmessage = () => {
    failures = 0;
    offline.hidden = true;
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
    refresh("changed");
  };
}

function lost() {
  drop();
  // If they are no longer a member, this leads them away.
  refresh("changed");
  offline.hidden = failures === 0;
  timer = setTimeout(connect, Math.min(1000 * 2 ** failures++, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2));
}

function drop() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

addEventListener("online", connect);
addEventListener("pageshow", ({ persisted }) => persisted && connect());
addEventListener("pagehide", drop);
document.addEventListener("visibilitychange", connect);
connect();
