/** @import { Stage } from "../../kit/stage.js" */
import { play } from "../../kit/sound.js";

/** The raised cards of the viewer's hand: by tap, swipe or key, in turn or out of it. */
export class Selection {
  /**
   * @param {HTMLElement} board
   * @param {Stage} stage
   * @param {(swept: string[]) => string[]} refine Picks from a first swipe the cards that were meant.
   * @param {() => void} onChange
   */
  constructor(board, stage, refine, onChange) {
    this.stage = stage;
    this.refine = refine;
    this.onChange = onChange;
    /** @type {Set<string>} */
    this.raised = new Set();
    /** @type {{face: string, node: HTMLElement}[]} */
    this.hand = [];
    /** @type {{from: number, to: number} | null} */
    this.swipe = null;

    board.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", () => this.release());
    addEventListener("pointercancel", () => this.sweep(null));
    // A screen reader clicks without a pointer.
    board.addEventListener("click", (event) => !event.detail && this.toggleNode(event.target));
  }

  get cards() {
    return this.hand.map(({ face }) => face).filter((face) => this.raised.has(face));
  }

  /**
   * After the stage has changed.
   * @param {boolean} enabled
   */
  update(enabled) {
    const before = this.hand;
    this.hand = this.stage.placed.flatMap(({ zone, face, node }) =>
      enabled && face && zone === "near-hand" ? { face, node } : [],
    );
    for (const { node } of before.filter((old) => !this.hand.some((each) => each.node === old.node))) {
      node.setAttribute("role", "img");
      node.classList.remove("swept");
      for (const name of ["aria-pressed", "tabindex"]) node.removeAttribute(name);
    }
    if (before.length !== this.hand.length) this.swipe = null;
    this.raised = new Set(this.cards);
    this.draw();
  }

  /** @param {string[]} cards */
  set(cards) {
    this.raised = new Set(cards);
    this.draw();
    this.onChange();
  }

  /** @param {number} step */
  moveFocus(step) {
    const { length } = this.hand;
    const at = this.indexOf(document.activeElement);
    this.hand[at < 0 ? (step > 0 ? 0 : length - 1) : (at + step + length) % length]?.node.focus();
  }

  /** @param {EventTarget | null} target */
  toggleNode(target) {
    const at = this.indexOf(target);
    if (at >= 0) this.toggle([this.hand[at].face]);
  }

  /**
   * @private
   * @param {string[]} faces
   */
  toggle(faces) {
    play("tap");
    const added = faces.filter((face) => !this.raised.has(face));
    this.set([...this.cards.filter((face) => !faces.includes(face)), ...added]);
  }

  /**
   * @private
   * @param {EventTarget | null} target
   */
  indexOf(target) {
    return this.hand.findIndex(({ node }) => target instanceof Node && node.contains(target));
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  press({ target, button }) {
    const at = this.indexOf(target);
    if (button) return;
    if (at >= 0) this.sweep({ from: at, to: at });
    else if (target instanceof Element && !target.closest("button, .picker")) this.set([]);
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  drag({ clientX, clientY }) {
    const to = this.swipe ? this.indexOf(document.elementFromPoint(clientX, clientY)) : -1;
    if (this.swipe && to >= 0) this.sweep({ ...this.swipe, to });
  }

  /** @private */
  release() {
    const faces = this.swept().map(({ face }) => face);
    this.sweep(null);
    if (faces.length) this.toggle(this.raised.size ? faces : this.refine(faces));
  }

  /**
   * @private
   * @param {{from: number, to: number} | null} swipe
   */
  sweep(swipe) {
    this.swipe = swipe;
    this.draw();
  }

  /** @private */
  swept() {
    if (!this.swipe) return [];
    const { from, to } = this.swipe;
    return this.hand.slice(Math.min(from, to), Math.max(from, to) + 1);
  }

  /** @private */
  draw() {
    const swept = this.swept();
    this.hand.forEach((card, index) => {
      card.node.setAttribute("role", "button");
      card.node.setAttribute("aria-pressed", String(this.raised.has(card.face)));
      card.node.classList.toggle("swept", swept.includes(card));
      card.node.tabIndex = index ? -1 : 0;
    });
  }
}
