/**
 * Each seat's place at the table: its plate, the room for its cards, and its labels.
 * @import { Result } from "./types.js"
 * @import { Kit } from "../../../kit/types.js"
 * @import { PlayerView, View } from "@server/games/rules/betting/niuniu"
 */
import { element } from "../../../kit/dom.js";
import { _, pgettext, signed } from "../../../kit/words.js";
import { bankerLabel, betName, bidName, handLabel } from "./labels.js";

/** @type {Record<number, string[]>} The grid areas for each size of table, from the viewer round to the right. */
const AREAS = {
  2: ["near", "far"],
  3: ["near", "far-right", "far-left"],
  4: ["near", "far-right", "far", "far-left"],
  5: ["near", "near-right", "far-right", "far-left", "near-left"],
  6: ["near", "near-right", "far-right", "far", "far-left", "near-left"],
};

export class Place {
  /**
   * @param {number} seat
   * @param {Kit} kit
   */
  constructor(seat, { seat: viewer, seats: { plates } }) {
    this.seat = seat;
    this.zone = element("div", "niu-cards");
    this.tags = element("div", "niu-tags");
    this.seal = element("span", "niu-seal", pgettext("niuniu", "Banker"));
    this.root = element("div", "niu-place", plates[seat].root, this.zone, this.tags, this.seal);
    this.root.classList.toggle("own", seat === viewer);
    this.root.style.gridArea = AREAS[plates.length][(seat - viewer + plates.length) % plates.length];
    this.root.dataset.seat = String(seat);
    this.root.setAttribute("role", "group");
  }

  /**
   * @param {View | null} view
   * @param {Result | null} result
   * @param {boolean} taken
   */
  show(view, result, taken) {
    const player = view?.players[this.seat];
    const hub = result?.details.hub ?? view?.banker;
    this.root.classList.toggle("vacant", !taken && !player);
    this.root.classList.toggle("hub", hub === this.seat);
    this.root.classList.toggle("contender", view?.phase === "draw" && view.contenders.includes(this.seat));
    this.seal.hidden = view?.banker !== this.seat;

    const tags = [player?.hand && handLabel(player.hand)];
    if (player && result) tags.push(change((result.beans ?? result.points)[this.seat]));
    else if (player && view) tags.unshift(this.call(view, player));
    if (view && !player && taken && !result) tags.push(element("span", "niu-tag", _("Plays next hand")));

    // A label that stays the same keeps its node, so that only new ones pop in.
    const old = [...this.tags.children];
    const wanted = tags.flatMap((tag) => (tag ? (old.find((each) => each.isEqualNode(tag)) ?? tag) : []));
    for (const node of old) if (!wanted.includes(node)) node.remove();
    wanted.forEach((node, index) => {
      if (!node.parentNode) this.tags.insertBefore(node, this.tags.children[index] ?? null);
    });
  }

  /**
   * What this seat has staked so far.
   * @private
   * @param {View} view
   * @param {PlayerView} player
   */
  call({ phase, banker, bid, waiting }, player) {
    if (banker === this.seat) return bankerLabel(bid ?? 1);
    if (player.bet) return element("span", "niu-tag bet", betName(player.bet));
    if (banker !== null) return null;
    if (player.bid !== null)
      return element("span", player.bid ? "niu-tag bid" : "niu-tag", bidName(player.bid));
    return phase === "bid" && !waiting.includes(this.seat) ? element("span", "niu-tag", _("Decided")) : null;
  }
}

/** @param {number} amount */
function change(amount) {
  return element("b", amount > 0 ? "niu-tag change won" : "niu-tag change", signed(amount));
}
