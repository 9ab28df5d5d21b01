/** Gives each POST an idempotency key, so that the server can tell a retry from a new request. */

/** @type {Map<string, {content: string, key: string}>} By address, the last request that had no answer. */
const unanswered = new Map();

/** `crypto.randomUUID` needs HTTPS, which a club's own network lacks. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Null if no reply came. Sending the same content again then cannot do it twice.
 * @param {string} url
 * @param {{method: string, headers: Record<string, string>, body?: BodyInit}} options
 * @param {string} content What the request says, to compare with the last one.
 */
export async function fetchOnce(url, options, content) {
  if (options.method === "GET") return fetch(url, options).catch(() => null);
  const last = unanswered.get(url);
  const sending = last?.content === content ? last : { content, key: randomKey() };
  unanswered.set(url, sending);
  const headers = { ...options.headers, "Idempotency-Key": sending.key };
  try {
    const reply = await fetch(url, { ...options, headers });
    const text = await reply.text();
    // A proxy may give up on a request that the hall goes on to finish.
    if (reply.status < 500 && unanswered.get(url) === sending) unanswered.delete(url);
    return new Response(text || null, { status: reply.status });
  } catch {
    return null;
  }
}
