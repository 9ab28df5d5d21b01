/**
 * The middle of the table: the pot, the board's five slots and the side pots.
 * @import { View } from "@server/games/rules/betting/holdem"
 */
import { element } from "../../../kit/dom.js";
import { _, grouped, pgettext } from "../../../kit/words.js";
import { potName } from "./terms.js";

/** Up to this many pots have room for their names. */
const NAMED_POTS = 3;

/**
 * With the bets that are still in front of the players.
 * @param {View} view
 */
export function totalPot({ pots, players }) {
  const amounts = [...pots.map(({ amount }) => amount), ...players.map((player) => player?.bet ?? 0)];
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

export class Middle {
  constructor() {
    this.total = element("div", "total");
    this.slots = Array.from({ length: 5 }, () => element("div", "slot"));
    this.pots = element("ol", "pots");
    this.pots.setAttribute("aria-label", _("Side pots"));
    this.root = element("div", "middle", this.total, element("div", "slots", ...this.slots), this.pots);
  }

  /** @param {View | null} view */
  update(view) {
    this.total.hidden = !view;
    if (view) this.total.replaceChildren(pgettext("poker", "Pot"), element("b", "", grouped(totalPot(view))));
    const pots = view && view.pots.length > 1 ? view.pots : [];
    this.pots.replaceChildren(
      ...pots.map(({ amount }, index) => {
        const name = element("span", pots.length > NAMED_POTS ? "unseen" : "", potName(index, pots.length));
        return element("li", "pot", name, element("b", "", grouped(amount)));
      }),
    );
  }
}
