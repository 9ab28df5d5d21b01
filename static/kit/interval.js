/** @import { GameScript, State } from "./types.js" */
import { config } from "./config.js";
import { byId } from "./dom.js";
import { prefersStillness } from "./preferences.js";
import { resultSheet } from "./sheet.js";
import { _ } from "./words.js";

const WINNING_MOMENT_MS = 1400;

/** What happens between hands: the result sheet, getting ready, and waiting for the others. */
export class Interval {
  /**
   * @param {GameScript} game
   * @param {number} seat
   * @param {(frame: object) => boolean} send
   */
  constructor(game, seat, send) {
    this.game = game;
    this.seat = seat;
    this.send = send;
    /** @type {State | null} */
    this.state = null;
    /** @type {string | null} The hand whose result is on the sheet. */
    this.accounted = null;
    this.lingering = false;
    // Only a room waits for a tap before its first hand: its host may be away, sharing the link.
    this.wantsToPlay = config.terms.kind !== "room";

    for (const id of ["ready", "again"]) byId(id).addEventListener("click", () => this.playOn());
    byId("fold").addEventListener("click", () => byId("sheet").classList.toggle("folded"));
  }

  /** @param {State} state */
  update(state) {
    this.state = state;
    const playing = state.hand !== null && !state.result;
    if (playing) this.wantsToPlay = false;
    if (state.result && state.hand !== this.accounted && state.seat !== null) this.fillSheet(state);
    if (this.wantsToPlay) this.playOn();
    this.show();
  }

  /**
   * @private
   * @param {State} state
   */
  fillSheet({ hand, view, result, events }) {
    if (!result) return;
    this.accounted = hand;
    this.wantsToPlay = false;
    byId("account").replaceChildren(...resultSheet(this.game, view, result, this.seat));
    byId("sheet").classList.remove("folded");
    if (events.length && !prefersStillness()) {
      this.lingering = true;
      setTimeout(() => {
        this.lingering = false;
        this.show();
      }, WINNING_MOMENT_MS);
    }
  }

  /** @private */
  playOn() {
    if (!this.state) return;
    this.wantsToPlay = true;
    const { seat, seats } = this.state;
    if (
      seat === null ||
      (config.terms.kind === "match" && config.needed === seats.length && seats.includes(null))
    ) {
      // This table is over, so look for another like it.
      this.wantsToPlay = false;
      /** @type {HTMLFormElement} */ (byId("new-table")).submit();
    } else if (!seats[seat]?.ready) {
      this.send({ type: "ready", entropy: entropy() });
    }
  }

  /** @private */
  show() {
    if (!this.state) return;
    const { hand, result, seats, seat } = this.state;
    const ready = seat !== null && Boolean(seats[seat]?.ready);
    const onSheet = Boolean(result) && hand === this.accounted && !ready;
    const wasHidden = byId("sheet").hidden;
    byId("sheet").hidden = !onSheet || this.lingering;
    if (wasHidden && !byId("sheet").hidden) byId("sheet").focus();

    byId("waiting").hidden = seat === null || onSheet || (hand !== null && !result);
    byId("ready").hidden = ready || this.wantsToPlay;
    const full = !seats.includes(null);
    document.getElementById("invite")?.toggleAttribute("hidden", full);
    const present = seats.filter((each) => each && !each.sitting_out);
    byId("waiting-for").textContent =
      present.length < config.needed
        ? _("Waiting for a player to join…")
        : present.every((each) => each?.ready)
          ? _("Shuffling…")
          : ready || this.wantsToPlay
            ? _("Waiting for everyone to be ready…")
            : _("Everyone is here.");
  }
}

/** The player's own share in the shuffle. Unlike the rest of `crypto`, this works on plain HTTP. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
