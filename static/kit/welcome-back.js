/**
 * Tells a player who returns to a room what happened while they were away. The table page mounts it.
 * @import { State } from "./types.js"
 */
import { config } from "./config.js";
import { toast } from "./notices.js";
import { _ } from "./words.js";

/** A shorter absence is not worth a word. */
const NOTICED_MS = 8000;
const READING_MS = 6000;

export class WelcomeBack {
  constructor() {
    /** @type {number | null} By the time of day, as `performance.now()` stops while a phone sleeps. */
    this.leftAt = Date.now();
    this.hasBeenHere = false;
  }

  /** @param {boolean} online */
  connection(online) {
    if (!online) this.leftAt ??= Date.now();
  }

  /** @param {State} state */
  update({ room, seat, playing }) {
    if (this.leftAt === null) return;
    const wasMissed = this.hasBeenHere && Date.now() - this.leftAt >= NOTICED_MS;
    this.leftAt = null;
    this.hasBeenHere = true;
    if (!room || seat === null || room.pause?.on) return;
    if (room.returned.includes(seat))
      toast(_("Welcome back. Autoplay stood in for you, and the seat is yours again."), READING_MS);
    else if (wasMissed && playing.includes(seat)) {
      const news = config.timed
        ? _("Welcome back. The clocks kept running.")
        : _("Welcome back. Your seat was kept.");
      toast(news, READING_MS);
    }
  }
}
