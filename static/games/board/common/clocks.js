/**
 * @import { BoardView } from "@server/games/rules/board/common"
 * @import { Seats } from "../../../kit/seats.js"
 */
import { element } from "../../../kit/dom.js";
import { minutesAndSeconds } from "../../../kit/words.js";

const SHORT_MS = 30_000;

/** Both players' banks. The mover's runs with the table's own countdown. */
export class Clocks {
  /** @param {Seats} seats */
  constructor(seats) {
    this.seats = seats;
    /** @type {BoardView | null} */
    this.view = null;
    this.faces = seats.plates.map(() => element("div", "bank"));
    for (const face of this.faces) face.setAttribute("role", "timer");
    setInterval(() => this.tick(), 100);
  }

  /** @param {BoardView | null} view */
  update(view) {
    this.view = view;
    this.tick();
  }

  /** @private */
  tick() {
    const { view, seats } = this;
    this.faces.forEach((face, seat) => {
      face.toggleAttribute("hidden", !view);
      if (!view) return;
      const isRunning = view.to_move === seat;
      // Any time that a room adds to a turn is spent before the bank.
      const countdown = isRunning && seats.clock ? seats.msLeft : Infinity;
      const left = Math.min(view.banks[seat], countdown);
      const text = minutesAndSeconds(left);
      if (face.textContent !== text) face.textContent = text;
      face.classList.toggle("running", isRunning && !seats.isStopped);
      face.classList.toggle("short", left < SHORT_MS);
    });
  }
}
