/** Shows notifications, and the offline page when a page cannot be fetched. It keeps no other page or reply. */

/**
 * The project is checked against the DOM's types, which clash with a worker's.
 *
 * @typedef {{waitUntil(work: Promise<unknown>): void, addRoutes?(rules: object[]): Promise<void>}} Lifecycle
 * @typedef {{request: Request, preloadResponse?: Promise<Response | undefined>,
 *   respondWith(response: Promise<Response>): void}} Fetching
 * @typedef {{data: {json(): Record<string, string>}, notification: Notification}} Notifying
 * @typedef {{url: string, focus(): Promise<unknown>}} OpenPage
 * @typedef {{registration: ServiceWorkerRegistration, skipWaiting(): Promise<void>,
 *   clients: {matchAll(options: object): Promise<OpenPage[]>, openWindow(url: string): Promise<unknown>},
 *   addEventListener(type: string, listener: (event: Lifecycle & Fetching & Notifying) => void): void}} WorkerScope
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

const CACHE = "offline";
const PAGE = "/offline/";
const FILES_IN_PAGE = /\/static\/[^"]+\?offline/g;

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([keepOfflinePage(), stayOutOfTheWay(event), worker.skipWaiting()]));
});

worker.addEventListener("activate", (event) => {
  // The browser then asks for a page while this worker is still waking up.
  event.waitUntil(Promise.resolve(worker.registration.navigationPreload?.enable()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(event));
  else if (request.url.endsWith("?offline")) event.respondWith(kept(request));
});

worker.addEventListener("push", (event) => {
  const { title, body, url, tag, icon } = event.data.json();
  const options = { body, tag, renotify: true, icon, data: url };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(event.notification.data, location.origin).href));
});

/**
 * Never in place of another page, where the player may be in a hand.
 *
 * @param {string} url
 */
async function openPage(url) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find((page) => page.url === url)?.focus() ?? worker.clients.openWindow(url));
}

async function keepOfflinePage() {
  const cache = await caches.open(CACHE);
  const page = await fetch(PAGE + location.search, { credentials: "omit" });
  if (!page.ok) throw new Error(`The offline page answered ${page.status}.`);
  const files = new Set((await page.clone().text()).match(FILES_IN_PAGE));
  await cache.addAll([...files]);
  await cache.put(PAGE, page);
  for (const request of await cache.keys()) {
    const { pathname, search } = new URL(request.url);
    if (pathname !== PAGE && !files.has(pathname + search)) await cache.delete(request);
  }
}

/**
 * Where the browser has routes, other requests do not even wake the worker.
 *
 * @param {Lifecycle} event
 */
async function stayOutOfTheWay(event) {
  await event.addRoutes?.([
    { condition: { requestMode: "navigate", requestMethod: "GET" }, source: "fetch-event" },
    { condition: { urlPattern: { pathname: "/static/*", search: "offline" } }, source: "fetch-event" },
    { condition: { urlPattern: { pathname: "/*" } }, source: "network" },
  ]);
}

/** @param {Fetching} event */
async function navigate(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return kept(PAGE);
  }
}

/** @param {RequestInfo} request */
async function kept(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
}
