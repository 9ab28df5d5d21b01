/**
 * The panel with a player's profile and the actions on them, opened from their portrait.
 */
/** @import { PublicSeat as Seat } from "@server/games/tables/engine" */
import { Refusal, api } from "./api.js";
import { config } from "./config.js";
import { byId, emblem } from "./dom.js";
import { panel } from "./panel.js";
import { isOn, turn } from "./preferences.js";
import { _ } from "./words.js";

const card = panel("player");
const friend = /** @type {HTMLButtonElement} */ (byId("player-friend"));
const report = /** @type {HTMLFormElement} */ (byId("report"));
const news = byId("player-news");
/** @type {Map<number, string>} What each player is to the viewer, as far as this page has been told. */
const relations = new Map();
let player = 0;

/**
 * @param {Seat} seat
 * @param {boolean} playing Whether the viewer is in mid-hand.
 */
export function showCard({ user, name, avatar }, playing) {
  if (user === null || card.open) return;
  player = user;
  byId("player-avatar").replaceChildren(emblem(avatar));
  byId("player-name").textContent = name;
  byId("player-number").textContent = _("Player no. %(number)s", { number: user });
  byId("player-profile").setAttribute("href", `/players/${user}/`);
  // WeChat has no second tab: it would leave the table, and the hand with it.
  byId("player-profile").hidden = playing && navigator.userAgent.includes("MicroMessenger");
  news.textContent = "";
  report.reset();
  showReport(false);
  draw();
  card.showModal();
  void attempt(async (id) => {
    relations.set(id, (await api("GET", `players/${id}/`)).relation);
    return "";
  });
}

function draw() {
  const relation = relations.get(player) ?? "none";
  /** @type {Record<string, string>} */
  const labels = { asked: _("Request sent"), asking: _("Accept request"), friend: _("Already friends") };
  for (const node of byId("player-deeds").querySelectorAll("button")) node.hidden = player === config.user;
  friend.textContent = labels[relation] ?? _("Add friend");
  friend.disabled = relation !== "none" && relation !== "asking";
  byId("player-block").textContent = relation === "blocked" ? _("Unblock") : _("Block");
  byId("player-hush").setAttribute("aria-pressed", String(isOn(`hush.${player}`)));
}

/** @param {boolean} open */
function showReport(open) {
  report.hidden = !open;
  byId("player-deeds").hidden = open;
}

/**
 * The card may show somebody else by the time the hall answers.
 * @param {(id: number) => Promise<string>} deed Returns what to tell the viewer.
 */
async function attempt(deed) {
  const id = player;
  const message = await deed(id).catch((error) => {
    if (error instanceof Refusal) return error.message;
    throw error;
  });
  if (id === player) news.textContent = message;
  draw();
}

friend.addEventListener("click", () =>
  attempt(async (id) => {
    relations.set(id, (await api("PUT", `friends/${id}/`)).relation);
    return "";
  }),
);

byId("player-block").addEventListener("click", () =>
  attempt(async (id) => {
    const reply = await api(relations.get(id) === "blocked" ? "DELETE" : "PUT", `blocks/${id}/`);
    relations.set(id, reply?.relation ?? "none");
    return reply ? _("Blocked. You will not see each other's chat.") : "";
  }),
);

byId("player-hush").addEventListener("click", () => {
  turn(`hush.${player}`, !isOn(`hush.${player}`));
  draw();
});

byId("player-report").addEventListener("click", () => {
  news.textContent = "";
  showReport(true);
  report.querySelector("input")?.focus();
});

report.addEventListener("submit", (event) => {
  event.preventDefault();
  void attempt(async (id) => {
    const fields = new FormData(report);
    const [reason, note] = [fields.get("reason"), fields.get("note")];
    await api("POST", "reports/", { player: id, table: config.table, reason, note });
    showReport(false);
    byId("player-report").focus();
    return _("Thank you. The staff will look into it.");
  });
});
