/** On every page: the butler's button and its badge. The panel is fetched at the first tap. */

/** @import { ServerFrame } from "@server/lobby/hall" */
import { sayOffline } from "../page/remark.js";

/** What the player's own socket last said. */
const news = { reminders: 0, replies: /** @type {number[]} */ ([]) };
const button = document.getElementById("show-butler");
/** @type {Promise<import("./panel.js").Panel> | null} */
let panel = null;

button?.addEventListener("click", async () => {
  panel ??= import("./panel.js").then(({ load }) => load(button.dataset.url ?? ""));
  try {
    (await panel).open(news);
  } catch {
    sayOffline();
    // The next tap tries again.
    panel = null;
  }
});

document.addEventListener("bowang:notice", (event) => {
  const frame = /** @type {CustomEvent<ServerFrame>} */ (event).detail;
  if (frame.type !== "butler") return;
  Object.assign(news, frame);
  const dot = button?.querySelector(".butler-dot");
  dot?.toggleAttribute("hidden", !news.reminders && !news.replies.length);
  dot?.classList.toggle("reply", news.replies.length > 0);
  void panel?.then((loaded) => loaded.hear(news));
});
