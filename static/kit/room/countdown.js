/** Minutes and seconds that run down by themselves, for a room's waits and its time limit. */

import { minutesAndSeconds } from "../words.js";

export class Countdown {
  /** @param {Iterable<Element>} faces Each has the role `timer`, whose ticks the guard on presses ignores. */
  constructor(faces) {
    this.faces = [...faces];
    this.ms = 0;
    /** @type {number | null} Null while it stands still. */
    this.since = null;
    setInterval(() => this.since === null || this.draw(), 250);
  }

  get msLeft() {
    return Math.max(this.ms - (this.since === null ? 0 : performance.now() - this.since), 0);
  }

  /**
   * @param {number} ms
   * @param {boolean} isRunning
   */
  set(ms, isRunning = ms > 0) {
    this.ms = ms;
    this.since = isRunning ? performance.now() : null;
    this.draw();
  }

  /** @private */
  draw() {
    const text = minutesAndSeconds(this.msLeft);
    for (const face of this.faces) if (face.textContent !== text) face.textContent = text;
  }
}
