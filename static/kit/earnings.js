/** The line above a result sheet that says what the hand earned. `Interval` calls it once a hand has ended. */
import { byId } from "./dom.js";

/** The hall counts hands once a second. */
const COUNTING_MS = 1300;
const TRIES = 3;

export class Earnings {
  constructor() {
    this.line = byId("earnings");
    /** @type {string | null} */
    this.hand = null;
  }

  /** @param {string | null} hand The one on the sheet, or null if it can have earned nothing. */
  async show(hand) {
    this.hand = hand;
    this.line.hidden = true;
    for (let tries = 0; hand && tries < TRIES; tries++) {
      await new Promise((resolve) => setTimeout(resolve, COUNTING_MS));
      // Nobody would see it once they have gone on to the next hand.
      if (this.hand !== hand || byId("sheet").hidden) return;
      const reply = await fetch(`/today/hands/${hand}/`).catch(() => null);
      const answer = await reply?.json().catch(() => null);
      if (this.hand !== hand || !answer?.earned) continue;
      byId("earned").textContent = answer.earned.join(" · ");
      this.line.hidden = answer.earned.length === 0;
      return;
    }
  }
}
