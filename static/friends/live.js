/**
 * Parts of a page that the server keeps drawing, and buttons that call the API.
 *
 * An element with `data-live="URL"` takes its contents from the one with its id at that URL, after each
 * button and each frame named in its `data-on`. A button with `data-call="METHOD path"` sends its `data-body`.
 * With `data-spares-typing`, an element is left alone once somebody types in it.
 */

import { api } from "../kit/api.js";
import { say } from "../page/remark.js";
import { sit } from "./sitting.js";
import { follow, onNotice } from "./socket.js";

const GATHER_MS = 80;

/** @type {Set<string>} */
const stale = new Set();
/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();
let fetching = false;

const regions = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-live]")]);

/** @param {HTMLInputElement} field */
const isBeingTyped = (field) => field === document.activeElement || field.value !== field.defaultValue;

/** @param {string} [cause] A frame's type. With none, everything is drawn again. */
export async function refresh(cause) {
  for (const { dataset } of regions()) {
    if (dataset.live && (!cause || dataset.on?.split(" ").includes(cause))) stale.add(dataset.live);
  }
  // One at a time, or an older reply could arrive last.
  if (fetching) return;
  fetching = true;
  await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
  for (const url of stale) {
    stale.delete(url);
    // If this fails, so has the socket, and its next connection brings us back here.
    await redraw(url).catch(() => null);
  }
  fetching = false;
}

/** @param {string} url */
async function redraw(url) {
  const reply = await fetch(url, { redirect: "manual" });
  if (reply.type === "opaqueredirect") return location.reload();
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const region of regions().filter(({ dataset }) => dataset.live === url)) {
    if ("sparesTyping" in region.dataset && [...region.querySelectorAll("input")].some(isBeingTyped))
      continue;
    const html = fresh.getElementById(region.id)?.innerHTML;
    if (html === undefined || html === (drawn.get(region) ?? region.innerHTML)) continue;
    const focus = region.contains(document.activeElement) && document.activeElement?.closest("li[id]");
    const controls = (/** @type {Element} */ row) => [...row.querySelectorAll("a, button")];
    const place = focus ? controls(focus).findIndex((each) => each === document.activeElement) : -1;
    drawn.set(region, html);
    region.replaceChildren(...(fresh.getElementById(region.id)?.childNodes ?? []));
    const row = focus && document.getElementById(focus.id);
    if (row) /** @type {HTMLElement | undefined} */ (controls(row)[place])?.focus({ preventScroll: true });
    region.dispatchEvent(new Event("redrawn"));
  }
}

document.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button?.dataset.call || button.ariaBusy) return;
  const [method, path] = button.dataset.call.split(" ");
  button.ariaBusy = "true";
  try {
    const body = button.dataset.body && JSON.parse(button.dataset.body);
    if ("sit" in button.dataset) await sit(path, body);
    else await api(/** @type {"PUT"} */ (method), path, body);
    if (button.dataset.then) location.assign(button.dataset.then);
    else if (!("sit" in button.dataset)) await refresh();
  } catch (refusal) {
    say(/** @type {Error} */ (refusal).message);
    await refresh();
  }
  button.ariaBusy = null;
});

onNotice((frame) => refresh(frame.type));
if (regions().some(({ dataset }) => dataset.live && dataset.on?.includes("presence"))) follow(true);
