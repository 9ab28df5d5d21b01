/**
 * @import { State } from "./types.js"
 * @import { View } from "@server/games/rules/betting/holdem"
 */
import { button, element } from "../../../kit/dom.js";
import { _, nameOf } from "../../../kit/words.js";
import { cardRow } from "../../common/cards.js";
import { term, who, withAmount } from "./terms.js";

/** @type {Record<string, number[]>} */
const STREETS = { flop: [0, 3], turn: [3, 4], river: [4, 5] };

/** The line above the buttons, with the player's hand and the latest action; it opens the whole log. */
export class Log {
  /** @param {number | null} seat */
  constructor(seat) {
    this.seat = seat;
    this.panel = element("ol", "log");
    this.panel.hidden = true;
    this.panel.tabIndex = 0;
    this.panel.setAttribute("aria-label", _("Action log"));
    this.holding = element("p", "holding");
    this.latest = element("span", "latest");
    this.toggle = button("button bare", element("span", "caption", _("Action log")), () => this.flip());
    this.toggle.prepend(this.latest);
    this.toggle.setAttribute("aria-expanded", "false");
    this.status = element("div", "status", this.holding, this.toggle);
    this.panel.addEventListener("click", () => this.flip());
  }

  /** @param {State} state */
  update({ view: current, seats, result, prompt }) {
    /** @type {View | null} */
    const view = current;
    this.status.hidden = !view;
    if (!view) return;
    const people = result?.players ?? seats;
    const own = this.seat === null ? null : view.players[this.seat];
    this.holding.replaceChildren(
      element("b", "", own?.hand && !own.folded ? nameOf(own.hand.category) : ""),
      prompt ? element("small", "", _("Time bank: %(seconds)s s", { seconds: prompt.bank })) : "",
    );
    const [latest, by, chips] = view.log[view.log.length - 1];
    this.latest.replaceChildren(
      by === null ? "" : element("span", "who", who(people, by)),
      element("span", "", withAmount(latest, chips)),
    );
    this.panel.replaceChildren(
      ...view.log.map(([type, seat, amount]) => {
        if (seat === null)
          return element("li", "street", term(type), cardRow(view.board.slice(...STREETS[type])));
        const cards = type === "show" && cardRow(view.players[seat]?.hand?.cards ?? []);
        return element("li", "", element("span", "who", who(people, seat)), withAmount(type, amount), cards);
      }),
    );
    this.panel.scrollTop = this.panel.scrollHeight;
  }

  /** @private */
  flip() {
    this.panel.hidden = !this.panel.hidden;
    this.toggle.setAttribute("aria-expanded", String(!this.panel.hidden));
    this.panel.scrollTop = this.panel.scrollHeight;
  }
}
