/** The player's own socket. Each frame becomes a `bowang:notice` event on the document. */

/** @import { ClientFrame, ServerFrame } from "@server/lobby/hall" */

const PING_MS = 20_000;
const LONGEST_WAIT_MS = 20_000;
const SIGNED_OUT = 4401;

/** @type {WebSocket | null} */
let socket = null;
let following = false;
let silent = false;
let failures = 0;
let retry = 0;
/** @type {Map<string, ServerFrame>} The last frame of each type. */
const heard = new Map();

/**
 * A script that loads after the socket has opened is told what it missed.
 * @param {(frame: ServerFrame) => void} listener
 */
export function onNotice(listener) {
  queueMicrotask(() => heard.forEach((frame) => listener(frame)));
  document.addEventListener("bowang:notice", (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {boolean} on Whether to be told what friends are doing. */
export function follow(on) {
  following = on;
  send({ type: "follow", on });
}

/** @param {ClientFrame} frame */
function send(frame) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(frame));
}

/** The hall pushes notifications only to a player who is not looking at it. */
function sayIfVisible() {
  send({ type: "visible", on: !document.hidden });
}

function connect() {
  drop();
  silent = false;
  socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws/v1/me/`);
  socket.onopen = () => {
    if (following) follow(true);
    if (document.hidden) sayIfVisible();
  };
  socket.onmessage = (message) => {
    silent = false;
    failures = 0;
    const frame = JSON.parse(message.data);
    heard.set(frame.type, frame);
    document.dispatchEvent(new CustomEvent("bowang:notice", { detail: frame }));
  };
  socket.onclose = (closing) => {
    drop();
    const wait = Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS);
    if (closing.code !== SIGNED_OUT) retry = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  };
}

function drop() {
  clearTimeout(retry);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function wake() {
  if (!socket && !document.hidden) connect();
}

setInterval(() => {
  if (!socket) return;
  if (silent) return connect();
  silent = true;
  send({ type: "ping" });
}, PING_MS);
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
document.addEventListener("visibilitychange", sayIfVisible);
// A page that the browser keeps for the Back button must not keep its player online.
addEventListener("pagehide", drop);
addEventListener("pageshow", wake);
connect();
