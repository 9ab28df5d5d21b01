/** The action bar: the buttons for a player's prompt. Each game's script fills it. */

import { button, element } from "./dom.js";
import { _ } from "./words.js";

/**
 * @typedef {object} Choice
 * @property {string} id Stays the same from one update to the next.
 * @property {string} label
 * @property {() => Node} [picture] Shown in place of the label.
 * @property {string} [style]
 * @property {boolean} [disabled]
 * @property {boolean} [steady] It means the same whatever is being asked, so a new prompt leaves it live.
 * @property {() => void} run
 */

/** The buttons for what a player may do now. Under autoplay it offers only to take the seat back. */
export class ActionBar {
  /** @param {() => void} cancelAutoplay */
  constructor(cancelAutoplay) {
    this.root = element("div", "actions");
    this.autoplay = false;
    /** @type {number | undefined} The open prompt. Pass, for another, is not the same Pass. */
    this.prompt = undefined;
    this.shown = "";
    /** @type {Choice[]} */
    this.choices = [];
    /** @type {Choice} */
    this.takeBack = {
      id: "take-back",
      label: _("Stop autoplay"),
      style: "gold",
      steady: true,
      run: cancelAutoplay,
    };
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
    if (wanted !== this.shown) this.draw(advice);
    this.shown = wanted;
    for (const { id, label, steady } of this.choices) {
      const meaning = JSON.stringify(steady ? [id, label] : [id, label, advice, this.prompt]);
      this.button(id)?.setAttribute("data-meaning", meaning);
    }
  }

  /**
   * A key that stands for a button clicks it, and so is guarded as a tap is.
   * @param {string | undefined} id
   */
  button(id) {
    return [...this.root.querySelectorAll("button")].find(({ dataset }) => dataset.action === id);
  }

  /**
   * @private
   * @param {string} advice
   */
  draw(advice) {
    const focused = this.root.querySelector("button:focus")?.getAttribute("data-action");
    const buttons = this.choices.map(({ id, label, picture, disabled = false, style = "" }, index) => {
      const node = button(`button ${style}`, picture?.() ?? label, () => this.choices[index].run());
      node.dataset.action = id;
      node.disabled = disabled;
      if (picture) node.setAttribute("aria-label", label);
      return node;
    });
    this.root.replaceChildren(...(advice ? [element("p", "", advice)] : []), ...buttons);
    // A question's safe answer comes last.
    if (focused) (this.button(focused) ?? buttons.pop())?.focus();
  }
}
