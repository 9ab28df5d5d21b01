import { button, element } from "./dom.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Choice
 * @property {string} id Stays the same from one update to the next.
 * @property {string} label
 * @property {() => Node} [picture] Shown in place of the label.
 * @property {string} [style]
 * @property {boolean} [disabled]
 * @property {() => void} run
 */

/** The buttons for what a player may do now. Under autoplay it offers only to take the seat back. */
export class ActionBar {
  /** @param {() => void} cancelAutoplay */
  constructor(cancelAutoplay) {
    this.root = element("div", "actions");
    this.autoplay = false;
    this.shown = "";
    /** @type {Choice[]} */
    this.choices = [];
    /** @type {Choice} */
    this.takeBack = { id: "take-back", label: _("Stop autoplay"), style: "gold", run: cancelAutoplay };
  }

  /**
   * @param {Choice[]} choices
   * @param {string} advice
   */
  show(choices, advice = "") {
    this.choices = this.autoplay ? [this.takeBack] : choices;
    if (this.autoplay) advice = _("Autoplay is on.");
    const wanted = JSON.stringify([
      advice,
      this.choices.map(({ id, label, disabled }) => [id, label, disabled]),
    ]);
    if (wanted === this.shown) return;
    this.shown = wanted;

    const hadFocus = this.root.contains(document.activeElement);
    const buttons = this.choices.map(({ id, label, picture, disabled = false, style = "" }, index) => {
      const node = button(`button ${style}`, picture?.() ?? label, () => this.choices[index].run());
      node.dataset.action = id;
      node.disabled = disabled;
      if (picture) node.setAttribute("aria-label", label);
      return node;
    });
    this.root.replaceChildren(...(advice ? [element("p", "", advice)] : []), ...buttons);
    if (hadFocus) buttons[0]?.focus();
  }
}
