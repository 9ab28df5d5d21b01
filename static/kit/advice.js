/**
 * The card on which the butler gives a hint or a lesson. The table page mounts it.
 * @import { Json, State } from "./types.js"
 * @typedef {{id: string, text: string}} Lesson
 * @typedef {{action: Json, name: string, facts: string[], lesson: Lesson | null}} Advice
 */
import { api } from "./api.js";
import { config } from "./config.js";
import { byId, element } from "./dom.js";
import { Guide } from "./guide.js";
import { _ } from "./words.js";

/** The butler's card. It opens for one prompt when asked, and at a guided table stays until dismissed. */
export class AdviceCard {
  /** @param {(prompt: number, action: Json) => void} act */
  constructor(act) {
    this.guide = config.terms.guided ? new Guide(config.table) : null;
    this.isOpen = Boolean(this.guide?.isOn);
    this.toggle = /** @type {HTMLButtonElement} */ (byId("advise"));
    /** @type {State | null} */
    this.state = null;
    /** @type {number | null} The prompt that the player has to answer. */
    this.prompt = null;
    /** @type {number | null} The prompt that the hall was last asked about. */
    this.asked = null;
    /** @type {Advice | null} */
    this.advice = null;
    this.trouble = "";
    this.shown = "";

    this.toggle.addEventListener("click", () => this.open(!this.isOpen));
    byId("advice-close").addEventListener("click", () => {
      this.open(false);
      this.toggle.focus();
    });
    byId("advice-play").addEventListener("click", () => {
      if (this.advice && this.prompt !== null) act(this.prompt, this.advice.action);
    });
    this.show();
  }

  /** @param {State} state */
  update(state) {
    this.state = state;
    const own = state.seat === null ? null : state.seats[state.seat];
    const isAlone = Boolean(own) && state.seats.every((each) => !each || each.bot || each === own);
    const prompt = isAlone && !own?.autoplay ? (state.prompt?.id ?? null) : null;
    if (prompt !== this.prompt) {
      this.prompt = prompt;
      this.asked = this.advice = null;
      this.trouble = "";
      if (!this.guide) this.isOpen = false;
    }
    if (!isAlone) this.isOpen = false;
    this.toggle.hidden = !isAlone || !state.view;
    this.show();
  }

  /**
   * @private
   * @param {boolean} on
   */
  open(on) {
    this.isOpen = on;
    this.guide?.turn(on);
    if (this.trouble) [this.asked, this.trouble] = [null, ""];
    this.show();
  }

  /**
   * @private
   * @param {number} prompt
   */
  async ask(prompt) {
    this.asked = prompt;
    try {
      const advice = await api("GET", `tables/${config.table}/advice/?prompt=${prompt}`);
      if (prompt === this.prompt) this.advice = advice;
    } catch (refusal) {
      if (prompt === this.prompt) this.trouble = /** @type {Error} */ (refusal).message;
    }
    this.show();
  }

  /** @private */
  show() {
    const { isOpen, prompt } = this;
    this.toggle.disabled = !this.guide && prompt === null;
    this.toggle.setAttribute("aria-pressed", String(isOpen));
    byId("advice").hidden = !isOpen;
    byId("advice").parentElement?.classList.toggle("advised", isOpen);
    if (!isOpen) return;
    if (prompt !== null && prompt !== this.asked) void this.ask(prompt);
    byId("advice-play").hidden = !this.advice;
    byId("advice-review").hidden = !this.state?.result || this.state.result.void;

    // Redrawing on every frame would lose the reader's place, and be read aloud again.
    const words = this.words();
    if (JSON.stringify(words) === this.shown) return;
    this.shown = JSON.stringify(words);
    const { title, lesson, facts = [], note } = words;
    const parts = [
      lesson && element("p", "lesson", lesson),
      facts.length > 0 && element("ul", "", ...facts.map((fact) => element("li", "", fact))),
      note && element("p", "", note),
    ];
    byId("advice-title").textContent = title;
    byId("advice-words").replaceChildren(...parts.flatMap((part) => part || []));
    byId("advice-words").scrollTop = 0;
  }

  /**
   * @private
   * @returns {{title: string, lesson?: string, facts?: string[], note?: string}}
   */
  words() {
    const { advice, prompt } = this;
    if (this.state?.result?.void) return { title: _("Hand voided") };
    if (this.state?.result) {
      const note = _("Shall we go over it? The review shows where you could have done better.");
      return { title: _("That is the hand"), note };
    }
    if (prompt === null) {
      const note = _("When it is your turn, I will suggest a move and say why. Take your time.");
      return { title: _("Watch the table"), note };
    }
    if (!advice)
      return { title: this.trouble ? _("No advice just now") : _("Let me see…"), note: this.trouble };
    const lesson = advice.lesson && this.guide?.teaches(advice.lesson.id, prompt) ? advice.lesson.text : "";
    return { title: advice.name, lesson, facts: advice.facts };
  }
}
