/** Calls the HTTP API from a page, and turns its errors into a `Refusal`. */

import { fetchOnce } from "./retries.js";

/** A refusal from the hall, or no answer. Its message is for the player. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * Call the API as the signed-in player. Throws a `Refusal`.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path After `/api/v1/`.
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const headers = {
    "Content-Type": "application/json",
    "X-CSRFToken": document.documentElement.dataset.csrf ?? "",
  };
  const options = { method, headers, body: JSON.stringify(body) };
  const reply = await fetchOnce(`/api/v1/${path}`, options, `${method} ${options.body}`);
  const answer = await reply?.json().catch(() => null);
  if (reply?.ok) return answer;
  const offline = document.documentElement.dataset.offline ?? "";
  throw new Refusal(answer?.error?.code ?? "offline", answer?.error?.message ?? offline);
}
