/** The buy-in form of a game with stacks, which `Interval` shows between hands. */

import { config } from "./config.js";
import { byId } from "./dom.js";
import { _, grouped } from "./words.js";

const WISHES = `bowang.wishes.${config.table}`;

/** The form with which a player brings chips to the table, or adds to them. */
export class BuyIn {
  constructor() {
    this.form = /** @type {HTMLFormElement} */ (byId("buy-in"));
    this.slider = /** @type {HTMLInputElement} */ (byId("buy-in-slider"));
    this.typed = /** @type {HTMLInputElement} */ (byId("buy-in-amount"));
    /** All that the player has, their stack included. A free table has no end of chips. */
    this.beans = Number(this.form.dataset.beans ?? Infinity);
    this.leftWith = Number(this.form.dataset.leftWith);
    this.stack = 0;
    this.slider.addEventListener("input", () => {
      this.typed.value = this.slider.value;
      this.explain();
    });
    this.typed.addEventListener("input", () => this.draw());
    keepWishes();
  }

  get isOpen() {
    return !this.form.hidden;
  }

  /** Why this amount cannot be sent, if it cannot. The server says what is wrong with one out of range. */
  get objection() {
    const { amount, beans, stack } = this;
    if (amount > beans) return _("You have only %(beans)s beans.", { beans: grouped(beans) });
    if (stack && amount <= stack)
      return _("Enter the new total. You already have %(chips)s here.", { chips: grouped(stack) });
    return "";
  }

  /** @private */
  get amount() {
    const amount = Number(this.typed.value.normalize("NFKC").replace(/[\s,]/g, ""));
    return Number.isSafeInteger(amount) ? amount : 0;
  }

  /** @private */
  get most() {
    return Math.min(config.buy_in.most, this.beans);
  }

  /** @param {number} stack */
  canAddTo(stack) {
    return stack > 0 && this.most > stack && this.most >= config.buy_in.least;
  }

  /** @param {number} beans */
  showBeans(beans) {
    this.beans = beans;
    if (this.isOpen) this.draw();
  }

  /** What the player left with counts only until they are dealt in again. */
  dealtIn() {
    this.leftWith = 0;
    document.getElementById("left-with")?.remove();
  }

  /** @param {number} stack What the player has now. */
  open(stack) {
    if (this.isOpen) return;
    const { least, usual, most } = config.buy_in;
    const wanted = stack < usual ? usual : most;
    // Staking every bean is the player's to choose, and is never what the form suggests.
    const suggested = wanted < this.beans ? wanted : Math.ceil((stack + this.beans) / 2);
    this.stack = stack;
    this.typed.value = String(Math.max(Math.min(Math.max(suggested, this.leftWith), this.most), least));
    this.form.hidden = false;
    this.draw();
  }

  close() {
    this.form.hidden = true;
  }

  /** The fields for a `ready` frame. */
  choices() {
    const wishes = chosenWishes();
    return this.isOpen ? { wishes, buy_in: this.amount } : { wishes };
  }

  /** @private */
  draw() {
    const min = Math.max(config.buy_in.least, this.stack + 1);
    const max = Math.max(this.most, min);
    Object.assign(this.slider, { min, max, value: this.amount });
    const range = { least: grouped(min), most: grouped(max) };
    byId("buy-in-label").textContent = this.stack
      ? _("Top up to a total of %(least)s to %(most)s", range)
      : _("Chips to play with, %(least)s to %(most)s", range);
    this.explain();
  }

  /** @private */
  explain() {
    const { amount, beans, stack, objection } = this;
    const staked = Math.min(Math.max(amount, this.leftWith), beans);
    const figures = { stack: grouped(stack), added: grouped(amount - stack) };
    const sentences = [
      stack > 0 && _("This adds %(added)s to your %(stack)s.", figures),
      beans < Infinity &&
        (staked < beans
          ? _("Of your %(beans)s beans, %(rest)s stay off the table.", {
              beans: grouped(beans),
              rest: grouped(beans - staked),
            })
          : _("This stakes all your %(beans)s beans.", { beans: grouped(beans) })),
    ];
    byId("buy-in-outcome").textContent = objection || sentences.filter(Boolean).join(" ");
    byId("buy-in-outcome").classList.toggle("warning", Boolean(objection) || staked === beans);
    this.typed.setAttribute("aria-invalid", String(Boolean(objection)));
  }
}

function chosenWishes() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const chosen = byId("wishes").querySelectorAll("[type=radio]:checked");
  return Object.fromEntries([...chosen].map(({ name, value }) => [name, value]));
}

/** A wish goes with each `ready`, so a reload must not turn waiting for the blind into posting it. */
function keepWishes() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(WISHES) ?? "{}");
    for (const input of byId("wishes").querySelectorAll("input"))
      if (kept[input.name] === input.value) input.checked = true;
    byId("wishes").addEventListener("change", () =>
      sessionStorage.setItem(WISHES, JSON.stringify(chosenWishes())),
    );
  } catch {
    // Where storage is blocked, a wish lasts as long as the page.
  }
}
