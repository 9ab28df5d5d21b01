import { fetchOnce } from "../kit/retries.js";

/**
 * A part of the panel, as the hall drew it. Throws an error whose message is for the player.
 * @param {string} url
 * @param {FormData | URLSearchParams} [body] Makes it a POST. A form changes something, so it counts once.
 */
export async function fragment(url, body) {
  const { csrf = "", offline } = document.documentElement.dataset;
  const options = body && { method: "POST", body, headers: { "X-CSRFToken": csrf } };
  const reply = await (options && body instanceof FormData
    ? fetchOnce(url, options, JSON.stringify([...body]))
    : fetch(url, options).catch(() => null));
  if (!reply?.ok) throw new Error((await reply?.json().catch(() => null))?.error?.message ?? offline);
  const template = document.createElement("template");
  template.innerHTML = await reply.text();
  return template.content;
}

/** @param {URL} url */
export function styles(url) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url.href });
  document.head.append(link);
  return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
}
