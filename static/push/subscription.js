/** Keeps the browser's push subscription and the hall's record of it in step. */

import { api } from "../kit/api.js";

/** @typedef {{key: string, subscribed: boolean, kinds: Record<string, boolean>}} State */

const PATH = "me/push/";
// A browser that cannot reach its push service may never answer.
const PATIENCE_MS = 20_000;

/**
 * Tells the hall of a new language or endpoint. It never subscribes for somebody who has not asked.
 * @returns {Promise<State>}
 */
export async function renew() {
  /** @type {State} */
  const state = await api("GET", PATH);
  if (!state.subscribed) return remembered(state);
  if (Notification.permission === "granted") return subscribe(state.key, {});
  return unsubscribe(state);
}

/**
 * @param {string} key The hall's.
 * @param {Record<string, boolean>} kinds Those to change.
 * @returns {Promise<State>}
 */
export async function subscribe(key, kinds) {
  /** @type {Promise<never>} */
  const late = new Promise((_resolve, reject) => setTimeout(reject, PATIENCE_MS, new Error("No answer.")));
  const { endpoint, keys } = (await Promise.race([fromBrowser(key), late])).toJSON();
  return remembered(await api("PUT", PATH, { endpoint, keys, kinds }));
}

/**
 * @param {State} state
 * @returns {Promise<State>}
 */
export async function unsubscribe(state) {
  await api("DELETE", PATH);
  navigator.serviceWorker.ready
    .then(async ({ pushManager }) => (await pushManager.getSubscription())?.unsubscribe())
    .catch(() => {
      // The hall has forgotten it, so nothing more is sent.
    });
  return remembered({ ...state, subscribed: false });
}

/** @param {string} key */
async function fromBrowser(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const wanted = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const old = await pushManager.getSubscription();
  if (old && `${new Uint8Array(old.options.applicationServerKey ?? new ArrayBuffer(0))}` !== `${wanted}`)
    await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: wanted });
}

/**
 * install/register.js reads this to know when to renew.
 * @param {State} state
 */
function remembered(state) {
  if (state.subscribed)
    localStorage.setItem("push", `${document.documentElement.lang} ${new Date().toDateString()}`);
  else localStorage.removeItem("push");
  return state;
}
