/** A room's list of friends to invite. It is live only while it is open. */

import { byId } from "../kit/dom.js";
import { refresh } from "./live.js";
import { follow } from "./socket.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("invite-friends"));
const list = byId("invitable");
const opener = byId("open-invite-friends");

// The waiting card is hidden by the deal, and a modal dialog hidden with it would still block the page.
document.body.append(dialog);
const watcher = new ResizeObserver(() => opener.offsetParent || dialog.close());
watcher.observe(opener);

opener.addEventListener("click", () => {
  list.dataset.live = list.dataset.source;
  dialog.showModal();
  follow(true);
  void refresh();
});

dialog.addEventListener("close", () => {
  list.dataset.live = "";
  follow(false);
});
