/**
 * The places round the table: each seat's plate, cards, chips and latest action.
 * @import { State } from "./types.js"
 * @import { Kit } from "../../../kit/types.js"
 * @import { PlayerView, View } from "@server/games/rules/betting/holdem"
 */
import { element } from "../../../kit/dom.js";
import { _, grouped, nameOf, pgettext } from "../../../kit/words.js";
import { term } from "./terms.js";

/** By the number of seats, the spots in use clockwise from the viewer's. The stylesheet says where each is. */
const SPOTS = [
  "own top",
  "own high-left high-right",
  "own high-left top high-right",
  "own low-left top-left top-right low-right",
  "own low-left high-left top high-right low-right",
  "own low-left high-left top-left top-right high-right low-right",
  "own near-left low-left high-left top high-right low-right near-right",
  "own near-left low-left high-left top-left top-right high-right low-right near-right",
];

export class Place {
  /**
   * @param {Kit} kit
   * @param {number} seat
   */
  constructor(kit, seat) {
    const { plates } = kit.seats;
    this.seat = seat;
    this.hole = element("div", "hole");
    this.stack = element("div", "stack");
    this.marker = element("span", "marker");
    this.marker.setAttribute("role", "img");
    this.tag = element("div", "tag");
    this.root = element("div", "place", plates[seat].root, this.hole, this.stack, this.marker, this.tag);
    this.root.dataset.spot =
      SPOTS[plates.length - 2].split(" ")[(seat - kit.seat + plates.length) % plates.length];
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", _("Seat %(number)s", { number: seat + 1 }));
  }

  /** @param {State} state */
  update(state) {
    /** @type {View | null} */
    const view = state.view;
    const sitter = state.seats[this.seat];
    const player = playerAt(state, this.seat);
    const chips = player && !view?.over ? player.stack : sitter?.stack;
    this.stack.replaceChildren(sitter && (chips || player) ? grouped(chips ?? 0) : "");
    this.root.classList.toggle("vacant", !sitter);
    this.root.classList.toggle("out", Boolean(view) && (!player || player.folded));
    this.root.classList.toggle("acting", view?.active === this.seat);
    this.root.classList.toggle("winner", Boolean(player?.won));

    const [mark, meaning] = view ? position(view, this.seat) : [];
    this.marker.hidden = !mark;
    this.marker.textContent = mark ?? "";
    this.marker.classList.toggle("dealer", view?.button === this.seat);
    this.marker.setAttribute("aria-label", meaning ?? "");

    const [kind, word] = view && sitter ? status(view, this.seat, player) : [];
    const amount = player?.won ? `+${grouped(player.won)}` : player?.bet ? grouped(player.bet) : "";
    this.tag.hidden = !word && !amount;
    this.tag.dataset.kind = kind ?? "";
    this.tag.replaceChildren(word ? element("span", "", word) : "", amount && element("b", "", amount));
  }
}

/**
 * Somebody who has sat down since the hand ended is not the one who played it.
 * @param {State} state
 * @param {number} seat
 * @returns {PlayerView | null}
 */
export function playerAt({ view, result, seats }, seat) {
  const replaced = result && seats[seat] && seats[seat].name !== result.players[seat]?.name;
  return replaced ? null : (view?.players[seat] ?? null);
}

/**
 * @param {View} view
 * @param {number} seat
 */
function position({ button, blind_seats: [small, big] }, seat) {
  if (seat === button) return ["D", _("Dealer button")];
  if (seat === small) return [pgettext("poker", "SB"), term("small_blind")];
  return seat === big ? [pgettext("poker", "BB"), term("big_blind")] : [];
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {PlayerView | null} player
 * @returns {string[]} A kind for the stylesheet, and the words.
 */
function status({ log, over, waiting }, seat, player) {
  if (!player) return waiting.includes(seat) ? ["fold", _("Awaits BB")] : [];
  if (player.shown && player.hand) return [player.won ? "win" : "show", nameOf(player.hand.category)];
  if (player.folded) return ["fold", term("fold")];
  if (over) return player.won ? ["win", ""] : ["fold", term("muck")];
  if (!player.stack) return ["all_in", term("all_in")];
  const street = log.slice(log.map(([, by]) => by).lastIndexOf(null) + 1);
  const type = street.filter(([, by]) => by === seat).pop()?.[0] ?? "";
  return ["check", "call", "bet", "raise"].includes(type) ? [type, term(type)] : [];
}
