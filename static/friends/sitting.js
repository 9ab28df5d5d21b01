/** Asking the API for a seat and going to it. A seat that the player has is given up only if they agree. */

import { Refusal, api } from "../kit/api.js";

/**
 * Throws a `Refusal`.
 * @param {string} path
 * @param {object} [body]
 */
export async function sit(path, body) {
  const reply = await api("POST", `${path}?keep_seat=true`, body).catch(async (refusal) => {
    if (!(refusal instanceof Refusal) || refusal.code !== "would_leave_seat") throw refusal;
    return (await agreesTo(refusal.message)) && api("POST", path, body);
  });
  if (reply) location.assign(`/tables/${(reply.room ?? reply).table}/`);
}

/**
 * @param {string} warning
 * @returns {Promise<boolean>}
 */
function agreesTo(warning) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("leave-seat"));
  const dialog = /** @type {HTMLDialogElement} */ (content.firstElementChild?.cloneNode(true));
  dialog.querySelector("p")?.append(warning);
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "leave");
    }),
  );
}
