import { config } from "./config.js";
import { byId } from "./dom.js";

/** The form with which a player brings chips to the table, or adds to them. */
export class BuyIn {
  constructor() {
    this.form = /** @type {HTMLFormElement} */ (byId("buy-in"));
    this.slider = /** @type {HTMLInputElement} */ (byId("buy-in-slider"));
    this.typed = /** @type {HTMLInputElement} */ (byId("buy-in-amount"));
    this.slider.addEventListener("input", () => (this.typed.value = this.slider.value));
    this.typed.addEventListener("input", () => (this.slider.value = String(this.amount)));
  }

  get isOpen() {
    return !this.form.hidden;
  }

  /** @private */
  get amount() {
    return Number(this.typed.value.normalize("NFKC").replace(/[\s,]/g, ""));
  }

  /** @param {number} stack What the player has now. */
  open(stack) {
    if (this.isOpen) return;
    const { least, usual, most } = config.buy_in;
    Object.assign(this.slider, { min: Math.max(least, stack), max: most });
    this.slider.value = this.typed.value = String(stack < usual ? usual : most);
    this.form.hidden = false;
  }

  close() {
    this.form.hidden = true;
  }

  /** The fields for a `ready` frame. The server says what is wrong with an amount out of range. */
  choices() {
    /** @type {NodeListOf<HTMLInputElement>} */
    const chosen = byId("wishes").querySelectorAll("[type=radio]:checked");
    const wishes = Object.fromEntries([...chosen].map(({ name, value }) => [name, value]));
    if (!this.isOpen) return { wishes };
    return { wishes, buy_in: Number.isSafeInteger(this.amount) ? this.amount : 0 };
  }
}
