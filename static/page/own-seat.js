/**
 * On every page: keeps the strip about the player's seat true, and its countdowns running.
 *
 * The server draws it. This asks again whenever the page may have missed something: it was restored by the
 * Back button, was out of sight or offline, or the player's own socket has news.
 */

/** @import { ServerFrame } from "@server/lobby/hall" */
import { leaveFor } from "../kit/back.js";
import { sayOffline } from "./remark.js";

const TICK_MS = 250;
/** A page is often drawn just before the hall hears that the table's socket has closed. */
const FIRST_ASK_MS = 500;
const RETRY_MS = 3000;

const { url, label } = /** @type {HTMLElement} */ (document.getElementById("own-seat-script")).dataset;
const at = /^\/tables\/([^/]+)\//.exec(location.pathname)?.[1] ?? "";
const strip = document.getElementById("own-seat") ?? overlay();
let drawnAt = Date.now();
let asked = 0;
let next = 0;
let ticking = 0;

/** A table and a replay fill the screen, so there the strip lies over them. */
function overlay() {
  const node = Object.assign(document.createElement("aside"), { id: "own-seat" });
  node.setAttribute("aria-label", label ?? "");
  return document.body.appendChild(node);
}

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {HTMLElement} root */
function wording(root) {
  const copy = /** @type {HTMLElement} */ (root.cloneNode(true));
  for (const node of all(copy, "[data-ms]")) node.remove();
  return [copy.textContent?.trim(), ...all(copy, "a").map((link) => link.getAttribute("href"))].join();
}

async function ask() {
  clearTimeout(next);
  if (document.hidden) return;
  const mine = ++asked;
  const html = await fetch(`${url}?at=${at}`)
    .then((reply) => (reply.ok ? reply.text() : null))
    .catch(() => null);
  if (mine !== asked) return;
  if (html === null) next = setTimeout(ask, RETRY_MS);
  else draw(new DOMParser().parseFromString(html, "text/html").body);
}

/** @param {HTMLElement} fresh */
function draw(fresh) {
  for (const line of all(fresh, "[data-about]")) if (wasSeen(line)) line.remove();
  const clocks = all(fresh, "[data-ms]");
  // A button that is replaced between a finger's landing and its lifting takes no press.
  if (wording(fresh) !== wording(strip)) strip.replaceChildren(...fresh.children);
  else all(strip, "[data-ms]").forEach((node, index) => (node.dataset.ms = clocks[index]?.dataset.ms));
  drawnAt = Date.now();
  tick();
  const wait = all(strip, "[data-ask-again]")[0]?.dataset.askAgain;
  if (wait) next = setTimeout(ask, Number(wait));
}

function tick() {
  clearTimeout(ticking);
  for (const node of all(strip, "[data-ms]")) {
    const seconds = String(Math.max(Math.ceil((Number(node.dataset.ms) + drawnAt - Date.now()) / 1000), 0));
    if (node.textContent !== seconds) node.textContent = seconds;
  }
  if (strip.querySelector("[data-ms]")) ticking = setTimeout(tick, TICK_MS);
}

/** @type {Set<string>} For a browser that refuses storage. */
const seen = new Set();
const keyOf = (/** @type {HTMLElement} */ line) => `bowang.seen.${at}.${line.dataset.about}`;

/** @param {HTMLElement} line */
function wasSeen(line) {
  try {
    return seen.has(keyOf(line)) || sessionStorage.getItem(keyOf(line)) !== null;
  } catch {
    return false;
  }
}

/** @param {HTMLElement} line */
function markSeen(line) {
  seen.add(keyOf(line));
  line.remove();
  try {
    sessionStorage.setItem(keyOf(line), "");
  } catch {
    // A reload will say it again.
  }
}

strip.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  const { seen: address, token = "" } = button.dataset;
  if (!address) return markSeen(/** @type {HTMLElement} */ (button.parentElement));
  const headers = { "X-CSRFToken": token };
  await fetch(address, { method: "POST", headers, redirect: "manual" }).then(ask, sayOffline);
});

document.addEventListener("bowang:notice", (event) => {
  const frame = /** @type {CustomEvent<ServerFrame>} */ (event).detail;
  if (frame.type === "answer") void ask();
  if (frame.type === "tournament" && frame.table && frame.table !== at) {
    // Their last table has let them go. Any other page may hold something half typed, so there they are asked.
    if (at) return leaveFor(`/tables/${frame.table}/`);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(300);
    void ask();
  }
  if (frame.type !== "seat") return;
  const isQuiet = frame.table === at && !frame.blocked.length && !strip.firstElementChild;
  if (!isQuiet) void ask();
});
// Whatever fills the screen, or is fixed to it, makes room.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--seat-strip", `${strip.offsetHeight}px`),
).observe(strip);
document.addEventListener("visibilitychange", ask);
addEventListener("online", ask);
addEventListener("pageshow", ({ persisted }) => persisted && ask());

// The Back button may also bring a page from the browser's cache of replies, which no event announces.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "back_forward" || "undrawn" in strip.dataset) void ask();
else if (strip.querySelector("[data-ask-again]")) next = setTimeout(ask, FIRST_ASK_MS);
tick();
