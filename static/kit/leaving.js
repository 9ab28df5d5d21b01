/**
 * The Leave buttons, and the dialog that says what leaving in mid-hand would cost. The table page mounts it.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { GameScript, State } from "./types.js"
 */
import { byId } from "./dom.js";

export class Leaving {
  /**
   * @param {GameScript} game
   * @param {(frame: ClientFrame) => void} send
   */
  constructor(game, send) {
    this.game = game;
    this.dialog = /** @type {HTMLDialogElement} */ (byId("leaving"));
    this.isSeated = false;
    this.isPlaying = false;
    this.cost = "fleeing";
    for (const control of document.querySelectorAll(".leave")) {
      control.addEventListener("click", () => {
        if (this.isPlaying) this.ask();
        else if (this.isSeated) send({ type: "leave", flee: false });
        else location.assign("/");
      });
    }
    // Somebody who was told that leaving is free must not flee, should the hand move on meanwhile.
    byId("flee").addEventListener("click", () => send({ type: "leave", flee: this.cost !== "excused" }));
  }

  ask() {
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {State} state */
  update({ seat, playing, excused = [], view }) {
    this.isSeated = seat !== null;
    this.isPlaying = seat !== null && playing.includes(seat);
    if (seat === null || !this.isPlaying) return this.dialog.close();
    this.cost = excused.includes(seat)
      ? "excused"
      : view && this.game.isUnplayed?.(view)
        ? "void"
        : "fleeing";
    for (const node of this.dialog.querySelectorAll("[data-cost]"))
      node.toggleAttribute("hidden", node.getAttribute("data-cost") !== this.cost);
    // Where the cost changes under an open dialog, Leave is no longer the button that was read.
    byId("flee").dataset.meaning = this.cost;
  }
}
