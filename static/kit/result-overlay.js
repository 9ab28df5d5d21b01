/** Shows and folds the result sheet over a table or a replay. */

import { byId } from "./dom.js";
import { mountMoreBelow } from "./more-below.js";
import { prefersStillness } from "./preferences.js";

const WINNING_MOMENT_MS = 1400;

/** The result sheet as it lies over a table. It waits for the winning moment, and folds away. */
export class ResultOverlay {
  /** @param {boolean} takesFocus As it appears. */
  constructor(takesFocus) {
    this.takesFocus = takesFocus;
    this.root = byId("sheet");
    this.isWanted = false;
    this.lingering = 0;
    this.measure = mountMoreBelow(byId("account"));
    byId("fold").addEventListener("click", () => this.root.classList.toggle("folded"));
  }

  /**
   * @param {Node[]} account
   * @param {boolean} folded
   */
  fill(account, folded = false) {
    byId("account").replaceChildren(...account);
    this.root.classList.toggle("folded", folded);
    this.measure();
  }

  /** The hand has ended before the viewer's eyes, so leave the table in sight for a moment. */
  linger() {
    if (prefersStillness()) return;
    clearTimeout(this.lingering);
    this.lingering = setTimeout(() => {
      this.lingering = 0;
      this.show(this.isWanted);
    }, WINNING_MOMENT_MS);
  }

  /** @param {boolean} isWanted */
  show(isWanted) {
    const wasHidden = this.root.hidden;
    this.isWanted = isWanted;
    this.root.hidden = !isWanted || Boolean(this.lingering);
    if (!wasHidden || this.root.hidden) return;
    byId("account").scrollTop = 0;
    if (this.takesFocus) this.root.focus();
  }
}
