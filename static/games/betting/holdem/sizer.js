/**
 * @import { Prompt } from "./types.js"
 * @import { View } from "@server/games/rules/betting/holdem"
 */
import { button, element } from "../../../kit/dom.js";
import { toast } from "../../../kit/notices.js";
import { _, grouped, pgettext } from "../../../kit/words.js";
import { totalPot } from "./pots.js";
import { term } from "./terms.js";

/** The slider is finer at its low end, where most bets are. */
const CURVE = 2.5;
const NOTCHES = 200;

/** Choosing the size of a bet: by a share of the pot, with a slider, or by typing it. */
export class Sizer {
  /**
   * @param {(total: number) => void} confirm
   * @param {() => void} cancel
   */
  constructor(confirm, cancel) {
    this.least = this.most = this.step = this.toMatch = this.potAfterCall = 0;
    /** @type {[string, number][]} */
    const shares = [
      ["⅓", 1 / 3],
      ["½", 1 / 2],
      ["¾", 3 / 4],
      [pgettext("poker", "Pot"), 1],
      [term("all_in"), Infinity],
    ];
    this.presets = shares.map(([label, share]) => {
      const node = button("button quiet", label, () => this.set(this.ofPot(share)));
      if (share < 1) node.setAttribute("aria-label", _("%(share)s of the pot", { share: label }));
      return { node, share };
    });

    this.typed = Object.assign(element("input", "typed"), { inputMode: "numeric", autocomplete: "off" });
    this.typed.setAttribute("aria-label", _("Bet size"));
    this.typed.addEventListener("input", () => this.reflect(true));
    this.typed.addEventListener("focus", () => this.typed.select());
    this.slider = Object.assign(element("input", "slider"), { type: "range", min: 0, max: NOTCHES });
    this.slider.setAttribute("aria-label", _("Bet size"));
    this.slider.addEventListener("input", () => this.slide());

    const back = button("button quiet", "✕", cancel);
    back.setAttribute("aria-label", _("Cancel"));
    this.confirm = element("button", "button primary");
    // Its label follows the amount, which is the player's own doing.
    Object.assign(this.confirm.dataset, { action: "confirm", meaning: "confirm" });
    this.root = element(
      "form",
      "sizer",
      element("div", "", ...this.presets.map(({ node }) => node), this.typed),
      element("div", "", back, this.slider, this.confirm),
    );
    this.root.hidden = true;
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.isLegal) confirm(this.total);
      else
        toast(
          _("Choose from %(least)s to %(most)s.", { least: grouped(this.least), most: grouped(this.most) }),
        );
    });
  }

  /**
   * @param {View} view
   * @param {Prompt} prompt
   */
  prepare(view, prompt) {
    if (!prompt.raise) return;
    ({ least: this.least, most: this.most } = prompt.raise);
    this.step = view.blinds[0];
    this.toMatch = view.to_match;
    this.potAfterCall = totalPot(view) + prompt.call;
    for (const { node, share } of this.presets) {
      const total = this.ofPot(share);
      node.disabled = share !== Infinity && (total < this.least || total >= this.most);
    }
    this.set(this.least);
  }

  /** @private */
  get total() {
    const digits = this.typed.value.normalize("NFKC").replace(/[\s,]/g, "");
    return /^\d+$/.test(digits) ? Number(digits) : NaN;
  }

  /** @private */
  get isLegal() {
    return this.total >= this.least && this.total <= this.most;
  }

  /**
   * A pot-sized raise is a call, and then the pot that the call has made.
   * @private
   * @param {number} share
   */
  ofPot(share) {
    return Math.min(this.toMatch + Math.round(this.potAfterCall * share), this.most);
  }

  /** @private */
  slide() {
    const along = (this.slider.valueAsNumber / NOTCHES) ** CURVE;
    const above = Math.round(((this.most - this.least) * along) / this.step) * this.step;
    this.typed.value = String(along === 1 ? this.most : Math.min(this.least + above, this.most));
    this.reflect(false);
  }

  /**
   * @private
   * @param {number} total
   */
  set(total) {
    this.typed.value = String(total);
    this.reflect(true);
  }

  /**
   * @private
   * @param {boolean} moveSlider
   */
  reflect(moveSlider) {
    const { total, least, most, isLegal } = this;
    const word = total === most ? term("all_in") : this.toMatch ? _("Raise to") : term("bet");
    this.confirm.textContent = isLegal ? `${word} ${grouped(total)}` : word;
    this.typed.setAttribute("aria-invalid", String(!isLegal));
    for (const { node, share } of this.presets) {
      node.setAttribute("aria-pressed", String(!node.disabled && this.ofPot(share) === total));
    }
    if (!isLegal) return;
    this.slider.setAttribute("aria-valuetext", grouped(total));
    const along = most > least ? (total - least) / (most - least) : 1;
    if (moveSlider) this.slider.valueAsNumber = along ** (1 / CURVE) * NOTCHES;
  }
}
