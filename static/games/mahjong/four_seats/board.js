/**
 * The four-seat table: the shared board, with seals on the portraits, a note in the middle, and payments.
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Variant } from "../common/board.js"
 * @import { FourSeatEvent, FourSeatView } from "@server/games/rules/mahjong/four_seats"
 *
 * @typedef {{text: string, label: string, style: string}} Seal
 */

/**
 * @template View
 * @typedef {object} Marks
 * @property {(view: View, seat: number) => Seal | null} seal What all must keep in mind of a seat.
 * @property {(view: View) => string} note
 * @property {(view: View) => View} [arrange] The view as it is to be laid out.
 */
import { element } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { _, signed } from "../../../kit/words.js";
import { mountBoard } from "../common/board.js";
import { FOUR_SEATS, sideOf } from "./layout.js";

const SHUFFLE_MS = 500;
const PAYMENT_MS = 2200;

/**
 * @template {FourSeatView} View
 * @param {HTMLElement} board
 * @param {Kit} kit
 * @param {Omit<Variant<View>, "shuffleMs"> & Marks<View>} variant
 */
export function mountFourSeats(board, kit, variant) {
  const { arrange = (view) => view } = variant;
  const draw = mountBoard(
    board,
    kit,
    { shuffleMs: SHUFFLE_MS, roles: () => [], ...variant },
    { ...FOUR_SEATS, layOut: (view, seat, box) => FOUR_SEATS.layOut(arrange(view), seat, box) },
  );
  const note = board.appendChild(element("div", "note"));
  const seals = kit.seats.plates.map(({ root, portrait }, seat) => {
    root.classList.add(sideOf(seat, kit.seat));
    return portrait.appendChild(element("span", "seals"));
  });

  return (/** @type {State<View>} */ state) => {
    const { view } = state;
    note.textContent = view ? variant.note(view) : "";
    const isWindow = view?.phase === "claim" || view?.phase === "rob";
    board.dataset.active = view && (isWindow || view.phase === "play") ? sideOf(view.active, kit.seat) : "";
    kit.seats.plates.forEach(({ root }, seat) => {
      root.classList.toggle("maybe", isWindow && !(seat === kit.seat && state.prompt));
      const dealer = view?.dealer === seat && { text: _("Dealer")[0], label: _("Dealer"), style: "dealer" };
      seals[seat].replaceChildren(...[dealer, view && variant.seal(view, seat)].flatMap(sealNode));
    });
    kit.seats.excused = view?.players.flatMap(({ won }, seat) => (won ? seat : [])) ?? [];
    draw(state);
    showPayments(state.events, board, kit);
  };
}

/** @param {Seal | null | false} seal */
function sealNode(seal) {
  if (!seal) return [];
  const node = element("span", `seal ${seal.style}`, seal.text);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", seal.label);
  return [node];
}

/**
 * What each seat has just gained or lost rises from its river.
 * @param {FourSeatEvent[]} events
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
function showPayments(events, board, kit) {
  const payments = events.filter((event) => event.type === "pay");
  if (payments.length) play("chips");
  for (const seat of kit.seats.plates.keys()) {
    const net = payments.reduce(
      (sum, { payer, payee, points }) => sum + points * (Number(payee === seat) - Number(payer === seat)),
      0,
    );
    if (!net) continue;
    const node = board.appendChild(element("div", net > 0 ? "paid up" : "paid", signed(net)));
    node.setAttribute("aria-hidden", "true");
    node.style.gridArea = `${sideOf(seat, kit.seat)}-river`;
    setTimeout(() => node.remove(), PAYMENT_MS);
  }
}
