import { button, element } from "../../../kit/dom.js";
import { _ } from "../../../kit/words.js";

/** The move list (棋谱). Choosing a move shows the board as it was then. */
export class Record {
  /** @param {(plies: number) => void} onChoose */
  constructor(onChoose) {
    this.onChoose = onChoose;
    this.root = element("ol", "move-list");
    this.root.setAttribute("aria-label", _("Move list"));
    /** @type {HTMLButtonElement[]} */
    this.moves = [];
    this.current = 0;
    this.root.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = way && this.moves[this.current - 1 + way];
      if (!next) return;
      event.preventDefault();
      next.click();
      next.focus();
    });
    new ResizeObserver(() => this.reveal()).observe(this.root);
  }

  /**
   * @param {string[]} written
   * @param {number} current How many have been played on the board that is shown.
   */
  show(written, current) {
    const stale = this.moves.findIndex((move, ply) => move.textContent !== written[ply]);
    if (stale >= 0) {
      for (const move of this.moves.splice(stale)) move.remove();
      for (const round of this.root.querySelectorAll("li:empty")) round.remove();
    }
    for (let ply = this.moves.length; ply < written.length; ply++) {
      if (ply % 2 === 0) this.root.append(element("li"));
      this.moves.push(button("", written[ply], () => this.onChoose(ply + 1)));
      this.root.lastElementChild?.append(this.moves[ply]);
    }
    this.moves.forEach((move, ply) => {
      move.tabIndex = ply + 1 === current ? 0 : -1;
      move.setAttribute("aria-current", String(ply + 1 === current));
    });
    if (current === this.current) return;
    this.current = current;
    this.reveal();
  }

  /** @private */
  reveal() {
    const move = this.moves[this.current - 1];
    if (!move) return;
    const { scrollTop, clientHeight } = this.root;
    const least = move.offsetTop + move.offsetHeight - clientHeight;
    this.root.scrollTop = Math.min(Math.max(scrollTop, least), move.offsetTop);
  }
}
