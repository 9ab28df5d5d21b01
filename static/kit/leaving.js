/**
 * The Leave buttons, the Back button, and the dialog that says what leaving would cost. The table page mounts it.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { GameScript, State } from "./types.js"
 */
import { catchBack, leaveFor, onBack } from "./back.js";
import { config } from "./config.js";
import { byId } from "./dom.js";

/** A table that has been left for its lobby, club or tournament is not one for Back to return to. */
export function mountWaysOut() {
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isHome = link?.pathname === config.home && !link?.closest("#leaving");
    if (!link || !isHome || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    leaveFor(link.href);
  });
}

export class Leaving {
  /**
   * @param {GameScript} game
   * @param {(frame: ClientFrame) => void} send
   */
  constructor(game, send) {
    this.game = game;
    this.dialog = /** @type {HTMLDialogElement} */ (byId("leaving"));
    this.isSeated = false;
    /** @type {string | null} Null while leaving needs no second thought. */
    this.cost = null;
    for (const control of document.querySelectorAll(".leave")) {
      control.addEventListener("click", () => {
        if (this.cost) this.ask();
        else if (this.isSeated) send({ type: "leave", flee: false });
        else leaveFor(config.home);
      });
    }
    addEventListener("pointerup", catchBack, true);
    onBack(() => {
      if (this.cost) this.ask();
      return Boolean(this.cost);
    });
    // Somebody who was told that leaving is free must not flee, should the hand move on meanwhile.
    byId("flee").addEventListener("click", () =>
      send({ type: "leave", flee: ["fleeing", "void", "match"].includes(this.cost ?? "") }),
    );
  }

  ask() {
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {State} state */
  update(state) {
    this.isSeated = state.seat !== null;
    const cost = (this.cost = this.costOf(state));
    if (!cost) return this.dialog.close();
    for (const node of this.dialog.querySelectorAll("[data-cost]"))
      node.toggleAttribute("hidden", !node.getAttribute("data-cost")?.split(" ").includes(cost));
    // Where the cost changes under an open dialog, Leave is no longer the button that was read.
    byId("flee").dataset.meaning = cost;
  }

  /**
   * @private
   * @param {State} state
   */
  costOf({ seat, seats, playing, excused = [], view, room, match }) {
    if (seat === null) return null;
    if (match?.held) return "match";
    if (!playing.includes(seat)) {
      if (config.terms.kind === "tournament") return room?.ending ? null : "seat";
      const isMissed = seats.some((each, index) => each && !each.bot && index !== seat);
      return room?.played && !room.ending && isMissed ? "seat" : null;
    }
    if (excused.includes(seat)) return "excused";
    return view && this.game.isUnplayed?.(view) ? "void" : "fleeing";
  }
}
