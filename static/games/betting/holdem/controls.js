/**
 * @import { State } from "./types.js"
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Kit } from "../../../kit/types.js"
 * @import { View } from "@server/games/rules/betting/holdem"
 */
import { element } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { _, grouped } from "../../../kit/words.js";
import { Sizer } from "./sizer.js";
import { term, withAmount } from "./terms.js";

/** @type {Record<string, string>} */
const KEYS = { f: "fold", c: "check call", r: "raise" };

/** The player's buttons: on their turn the actions, and before it what they mean to do. */
export class Controls {
  /**
   * @param {Kit} kit
   * @param {HTMLElement} status Shares its room with the sizer.
   */
  constructor(kit, status) {
    this.kit = kit;
    /** @type {State | null} */
    this.state = null;
    /** @type {"fold" | "match" | null} */
    this.intent = null;
    this.street = "";
    this.price = 0;
    this.sizer = new Sizer(
      (to) => kit.act({ type: "raise", to }),
      () => this.showSizer(false),
    );
    this.bar = element("div", "bar", status, kit.actions.root);
    this.root = element("div", "controls", this.bar, this.sizer.root);
    addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {State} state */
  update(state) {
    /** @type {View | null} */
    const view = state.view;
    const isNewPrompt = state.prompt?.id !== this.state?.prompt?.id;
    const street = `${state.hand}/${view?.board.length}`;
    const price = view?.to_call ?? 0;
    this.state = state;

    // "Check or fold" has said what to do about a bet. "Check" and "Call" were about the old one.
    if (street !== this.street || (price !== this.price && this.intent === "match")) this.intent = null;
    this.street = street;
    this.price = price;

    if (isNewPrompt) this.showSizer(false);
    if (isNewPrompt && state.prompt) {
      if (this.intent) this.kit.act({ type: !price ? "check" : this.intent === "fold" ? "fold" : "call" });
      else play("prompt");
      this.intent = null;
    }
    this.draw();
  }

  /** @private */
  draw() {
    this.kit.actions.show(this.state?.prompt ? this.actions() : this.intents());
    for (const node of this.kit.actions.root.querySelectorAll("button")) {
      const id = node.dataset.action ?? "";
      if (id.startsWith("will-")) {
        node.setAttribute("aria-pressed", String(this.intent === (id === "will-fold" ? "fold" : "match")));
      }
    }
  }

  /**
   * @private
   * @returns {Choice[]}
   */
  actions() {
    const { view, prompt } = /** @type {State} */ (this.state);
    /** @type {(type: string, label: string, style: string) => Choice} */
    const choice = (type, label, style) => ({ id: type, label, style, run: () => this.kit.act({ type }) });
    // Nobody means to fold when checking is free.
    const choices = this.price
      ? [choice("fold", term("fold"), ""), choice("call", this.callLabel(), "gold")]
      : [choice("check", term("check"), "gold")];
    if (!prompt?.raise) return choices;
    const label = prompt.raise.least === prompt.raise.most ? "all_in" : view?.to_match ? "raise" : "bet";
    return [
      ...choices,
      { id: "raise", label: term(label), style: "primary", run: () => this.showSizer(true) },
    ];
  }

  /**
   * @private
   * @returns {Choice[]}
   */
  intents() {
    const view = this.state?.view;
    const own = this.kit.seats.watching ? null : view?.players[this.kit.seat];
    if (!view || view.active === null || !own?.hand || own.folded || !own.stack) return [];
    /** @type {(id: string, label: string, intent: "fold" | "match") => Choice} */
    const choice = (id, label, intent) => ({
      id: `will-${id}`,
      label,
      style: "quiet",
      run: () => {
        this.intent = this.intent === intent ? null : intent;
        play("tap");
        this.draw();
      },
    });
    return this.price
      ? [choice("fold", term("fold"), "fold"), choice("call", this.callLabel(), "match")]
      : [choice("fold", _("Check or fold"), "fold"), choice("check", term("check"), "match")];
  }

  /** @private */
  callLabel() {
    const isAllIn = this.price === this.state?.view?.players[this.kit.seat]?.stack;
    return isAllIn
      ? _("Call all in %(chips)s", { chips: grouped(this.price) })
      : withAmount("call", this.price);
  }

  /**
   * @private
   * @param {boolean} open
   */
  showSizer(open) {
    const hadFocus = this.sizer.root.contains(document.activeElement);
    if (open && this.state?.view && this.state.prompt) this.sizer.prepare(this.state.view, this.state.prompt);
    this.sizer.root.hidden = !open;
    this.bar.hidden = open;
    // On a phone, focus in the amount would cover the table with a keyboard.
    if (open) (matchMedia("(pointer: fine)").matches ? this.sizer.typed : this.sizer.slider).focus();
    else if (hadFocus && this.state?.prompt) this.buttonFor("raise")?.focus();
  }

  /**
   * @private
   * @param {string} ids
   */
  buttonFor(ids) {
    const buttons = [...this.kit.actions.root.querySelectorAll("button")];
    return buttons.find(({ dataset }) => ids.split(" ").includes(dataset.action?.replace("will-", "") ?? ""));
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]")) return;
    if (this.bar.hidden) {
      if (event.key === "Escape") this.showSizer(false);
      return;
    }
    const ids = KEYS[event.key.toLowerCase()];
    const node = ids && this.buttonFor(ids);
    if (!node) return;
    event.preventDefault();
    node.click();
  }
}
