/** On every page: the count on the Friends tab, an invitation's card, and the answer to one's own. */

/** @import { Refusal } from "../kit/api.js" */
/** @import { OpenInvitation } from "@server/lobby/social" */

import { api } from "../kit/api.js";
import { say } from "../page/remark.js";
import { sit } from "./sitting.js";
import { onNotice } from "./socket.js";

const parts = /** @type {HTMLTemplateElement} */ (document.getElementById("invitation-parts"));
const [card, envelope] = /** @type {HTMLElement[]} */ ([...parts.content.children]);
const rail = document.querySelector(".rail");
/** @type {OpenInvitation[]} */
let invitations = [];
/** @type {OpenInvitation | undefined} */
let shown;
let putOff = recall("put-off");

/**
 * @param {Element} node
 * @param {string} selector
 */
function part(node, selector) {
  return /** @type {HTMLElement} */ (node.querySelector(selector));
}

/** @param {string} name */
function recall(name) {
  try {
    return Number(sessionStorage.getItem(`bowang.${name}`));
  } catch {
    return 0;
  }
}

/**
 * For the next page in this tab.
 * @param {string} name
 * @param {number} value
 */
function remember(name, value) {
  try {
    sessionStorage.setItem(`bowang.${name}`, String(value));
  } catch {
    // The next page starts afresh.
  }
}

/** @param {number} count */
function showCount(count) {
  remember("waiting", count);
  const tally = document.getElementById("waiting-count");
  if (!tally) return;
  tally.textContent = count > 99 ? "99+" : String(count);
  tally.hidden = !count;
}

function showInvitation() {
  part(envelope, ".inbox-count").textContent = String(invitations.length);
  if (!invitations.length) envelope.remove();
  else if (!envelope.isConnected) rail?.querySelector("h1")?.after(envelope);
  // A card stays until it is dealt with, so that a newer one never slips under a finger.
  const waiting = invitations.filter(({ id }) => id > putOff);
  const next = waiting.find(({ id }) => id === shown?.id) ?? waiting[waiting.length - 1];
  if (next?.id === shown?.id && next?.sender.nickname === shown?.sender.nickname) return;
  shown = next;
  card.remove();
  card.classList.remove("opened");
  // The Friends page lists them all.
  if (!shown || document.getElementById("inbox")) return;
  const { sender, game_name: game } = shown;
  const [avatar, words] = [part(card, "use"), part(card, "[data-text]")];
  avatar.setAttribute("href", avatar.getAttribute("href")?.replace(/#.*/, `#${sender.avatar}`) ?? "");
  part(card, "b").textContent = sender.nickname;
  words.textContent = words.dataset.text?.replace("{game}", game) ?? "";
  (document.querySelector(".table > .room") ?? document.body).append(card);
}

card.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button || !shown) return;
  if (button.value === "later") {
    remember("put-off", (putOff = shown.id));
    return showInvitation();
  }
  const { id } = shown;
  button.disabled = true;
  try {
    if (button.value === "decline") await api("DELETE", `invitations/${id}/`);
    else await sit(`invitations/${id}/accept/`);
  } catch (refusal) {
    const { code, message } = /** @type {Refusal} */ (refusal);
    say(message);
    if (code === "no_such_invitation") invitations = invitations.filter((each) => each.id !== id);
    showInvitation();
  }
  button.disabled = false;
});

envelope.addEventListener("click", () => {
  const wasInSight = card.offsetParent !== null;
  putOff = 0;
  showInvitation();
  card.classList.toggle("opened", !wasInSight);
});

onNotice((frame) => {
  if (frame.type === "inbox") {
    invitations = frame.invitations;
    showCount(frame.requests + frame.unread + invitations.length);
    showInvitation();
  } else if (frame.type === "answer") {
    const words = parts.dataset[frame.accepted ? "accepted" : "declined"] ?? "";
    say(words.replace("{name}", () => frame.player.nickname));
  }
});

showCount(recall("waiting"));
