/**
 * Tries the hall's public address from the admin's browser, and uncovers the page's words for what it finds.
 *
 * @typedef {{hall: "this" | "another" | "none", host: string, address: string, is_secure: boolean,
 *   names_visitor: boolean, names_https: boolean}} Arrival
 */
import { byId } from "../kit/dom.js";

const PATIENCE_MS = 10_000;
const GOOD = ["reached", "believed", "upgraded"];
const DOUBTFUL = ["unset", "plain", "mismatched"];

const page = byId("address-check");
const { address, ticket } = page.dataset;
const target = new URL(address || location.origin);
const isHttps = target.protocol === "https:";

/** @param {RequestMode} mode */
function ask(mode) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(new URL(`/address-check/?ticket=${ticket}`, target), { mode, signal, credentials: "omit" });
}

/** @returns {Promise<Arrival | string>} What this hall saw, or else a finding. */
async function arrive() {
  try {
    /** @type {Arrival} */
    const seen = await (await ask("cors")).json();
    // deploy/Caddyfile says "none" when it cannot reach the hall.
    return { this: seen, another: "another", none: "no-hall" }[seen.hall] ?? "stranger";
  } catch {
    // Another site's reply cannot be read, but this tells whether there is one.
    return ask("no-cors").then(
      () => "stranger",
      () => "silent",
    );
  }
}

/** @param {Arrival} seen */
function judgeProxy(seen) {
  const faults = {
    "no-visitor": !seen.names_visitor,
    "no-scheme": !seen.names_https,
    untrusted: seen.names_https && !seen.is_secure,
    renamed: seen.host.toLowerCase() !== target.host,
  };
  const found = Object.entries(faults).flatMap(([name, isFound]) => (isFound ? name : []));
  return found.length ? found : ["believed"];
}

/** @returns {Promise<string>} */
function trySocket() {
  const socket = new WebSocket(`${isHttps ? "wss" : "ws"}://${target.host}/ws/address-check/?${ticket}`);
  setTimeout(() => socket.close(), PATIENCE_MS);
  return new Promise((resolve) => {
    socket.addEventListener("message", () => resolve("upgraded"));
    socket.addEventListener("close", () => resolve("no-upgrade"));
  });
}

/**
 * @param {string} part
 * @param {string[]} findings None if the part could not be checked.
 */
function report(part, findings) {
  const card = byId(`check-${part}`);
  for (const name of findings) card.querySelector(`[data-finding="${name}"]`)?.removeAttribute("hidden");
  const faults = findings.filter((name) => !GOOD.includes(name));
  let verdict = findings.length ? "success" : "skipped";
  if (faults.length) verdict = faults.every((name) => DOUBTFUL.includes(name)) ? "warning" : "danger";
  const badge = /** @type {HTMLElement} */ (card.querySelector(".office-badge"));
  badge.classList.add(verdict);
  badge.textContent = badge.dataset[verdict] ?? "";
}

async function check() {
  const seen = await arrive();
  const isReached = typeof seen !== "string";
  const findings = address ? [] : ["unset"];
  if (!isHttps) findings.push("plain");
  if (!isReached) findings.push(seen);
  else if (address) findings.push("reached");
  if (location.protocol === "https:" && location.origin !== target.origin) findings.push("mismatched");
  report("address", findings);
  if (isReached) {
    for (const name of /** @type {const} */ (["address", "host"]))
      for (const node of page.querySelectorAll(`[data-seen=${name}]`)) node.textContent = seen[name];
  }
  report("proxy", isReached && isHttps ? judgeProxy(seen) : []);
  report("sockets", isReached ? [await trySocket()] : []);
  page.removeAttribute("aria-busy");
}

void check();
