/**
 * The buttons and keys, the name of the selection, and the picker for wild cards.
 * @import { Choice } from "../../kit/actions.js"
 * @import { Stage } from "../../kit/stage.js"
 * @import { Json, Kit, Prompt, State } from "../../kit/types.js"
 * @import { View } from "./types.js"
 */
import { button, element } from "../../kit/dom.js";
import { toast } from "../../kit/notices.js";
import { _, pgettext } from "../../kit/words.js";
import { bodyOf, rankName, readingName, wordName } from "./names.js";
import { readingsOf } from "./patterns.js";
import { Selection } from "./selection.js";

export class Controls {
  /**
   * @param {HTMLElement} board
   * @param {Stage} stage
   * @param {Kit} kit
   */
  constructor(board, stage, kit) {
    this.kit = kit;
    /** @type {View | null} */
    this.view = null;
    /** @type {Prompt | null} */
    this.prompt = null;
    this.nextHint = 0;
    this.name = element("p", "selection-name");
    this.name.setAttribute("role", "status");
    this.picker = element("div", "picker");
    this.picker.setAttribute("role", "group");
    this.picker.setAttribute("aria-label", _("Play these cards as"));
    this.picker.hidden = true;
    const onChange = () => {
      this.picker.hidden = true;
      this.draw();
    };
    this.selection = new Selection(board, stage, (swept) => this.chainIn(swept), onChange);
    addEventListener("keydown", (event) => this.onKey(event));
  }

  /** @param {State} state */
  update({ view, prompt }) {
    const open = this.kit.actions.autoplay ? null : prompt;
    if (open?.id !== this.prompt?.id) {
      this.nextHint = 0;
      this.picker.hidden = true;
    }
    this.view = view;
    this.prompt = open;
    const inPlay = Boolean(view) && view.phase !== "deal" && view.phase !== "over";
    this.selection.update(inPlay && !this.kit.seats.watching);
    this.draw();
  }

  /** @private */
  draw() {
    const { cards } = this.selection;
    const [all, legal] = [this.readings(cards), this.legalReadings()];
    const tooLow = Boolean(this.prompt?.readings) && !legal.length;
    const names = (legal.length ? legal : all).map(readingName);
    const name =
      names.length > 2 ? _("%(count)s ways to play these", { count: names.length }) : names.join(" / ");
    this.name.hidden = !cards.length;
    this.name.textContent = !all.length
      ? _("Not a play")
      : tooLow
        ? _("%(name)s does not beat it", { name })
        : name;
    this.name.classList.toggle("wrong", tooLow || !all.length);
    this.kit.actions.root.classList.toggle("unplayable", tooLow);
    this.kit.actions.show(this.choices());
  }

  /**
   * @private
   * @returns {Choice[]}
   */
  choices() {
    if (!this.prompt) return [];
    const { actions, hints } = this.prompt;
    /** @type {Choice[]} */
    const plain = actions.map((/** @type {Json} */ action) => ({
      id: action.type + (action.points ?? ""),
      label: wordName(action.type === "pass" ? this.passWord() : action.type, action.points),
      style: action.type === "pass" || action.type === "show" ? "" : "gold",
      run: () => this.kit.act(action),
    }));
    if (!hints) return plain;
    if (!hints.length)
      return [{ id: "pass", label: _("Cannot beat"), run: () => this.kit.act({ type: "pass" }) }];
    return [
      ...plain,
      { id: "hint", label: pgettext("landlord", "Hint"), run: () => this.hint() },
      { id: "play", label: pgettext("landlord", "Play"), style: "gold", run: () => this.play() },
    ];
  }

  /** @private */
  passWord() {
    if (this.view?.phase === "play") return "pass";
    if (this.view?.phase === "double") return "no_double";
    return this.prompt?.actions.some((/** @type {Json} */ { type }) => type === "rob") ? "no_rob" : "no_call";
  }

  /** @private */
  hint() {
    const hints = this.prompt?.hints ?? [];
    if (hints.length) this.selection.set(hints[this.nextHint++ % hints.length].cards);
  }

  /**
   * Cards that fit nothing are sent all the same, so that the server says why.
   * @private
   */
  play() {
    const { cards } = this.selection;
    const legal = this.legalReadings();
    if (!cards.length) return toast(_("Tap or swipe the cards that you want to play."));
    if (legal.length < 2) return this.kit.act({ type: "play", cards, reading: legal[0] });
    const options = legal.reverse().map((reading) => {
      const node = button("button", element("b", "", readingName(reading)), () =>
        this.kit.act({ type: "play", cards, reading }),
      );
      node.append(element("small", "", [...bodyOf(reading)].map(rankName).join(" ")));
      node.dataset.reading = reading;
      return node;
    });
    this.picker.replaceChildren(element("p", "", _("Play these cards as")), ...options);
    this.picker.hidden = false;
    options[0].focus();
  }

  /**
   * @private
   * @param {string[]} cards
   */
  readings(cards) {
    return this.view ? readingsOf(cards, this.view) : [];
  }

  /** @private */
  legalReadings() {
    return this.readings(this.selection.cards).filter((reading) => this.prompt?.readings?.includes(reading));
  }

  /**
   * A swipe across a run of ranks means the chain in it, not every card under the finger.
   * @private
   * @param {string[]} swept
   */
  chainIn(swept) {
    const thinned = [2, 1].map((copies) =>
      swept.filter((card, index) => swept[index - copies]?.[0] !== card[0]),
    );
    const tries = [swept, ...thinned.filter((cards) => cards.length >= 5)];
    return tries.find((cards) => this.readings(cards).length) ?? swept;
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return;
    const playing = Boolean(this.prompt?.hints);
    /** @type {Record<string, () => unknown>} */
    const keys = {
      arrowleft: () => this.selection.moveFocus(-1),
      arrowright: () => this.selection.moveFocus(1),
      " ": () => this.selection.toggleNode(target),
      escape: () => this.selection.set([]),
      enter: () => playing && this.play(),
      h: () => this.hint(),
      p: () => this.prompt && this.kit.act({ type: "pass" }),
    };
    const run = this.selection.hand.length ? keys[key.toLowerCase()] : undefined;
    if (run) event.preventDefault();
    run?.();
  }
}
