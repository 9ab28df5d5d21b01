/**
 * The Niu Niu table, with a banker or without.
 * @import { State } from "./types.js"
 * @import { Kit } from "../../../kit/types.js"
 * @import { View } from "@server/games/rules/betting/niuniu"
 */
import { element } from "../../../kit/dom.js";
import { prefersStillness } from "../../../kit/preferences.js";
import { play } from "../../../kit/sound.js";
import { Stage } from "../../../kit/stage.js";
import { _, playerName } from "../../../kit/words.js";
import { CARD_WIDTH, paint } from "../../common/cards.js";
import { Controls } from "./controls.js";
import { Effects } from "./effects.js";
import { handPieces, stockPieces } from "./layout.js";
import { Place } from "./places.js";

export { account } from "./account.js";
export const isQuick = true;

/** Enough to deal six hands and still look like a pile. */
const STOCK = 33;
const SECONDS_A_CARD = 0.03;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const places = kit.seats.plates.map((_plate, seat) => new Place(seat, kit));
  const stock = element("div", "niu-stock");
  const status = element("p", "niu-status");
  board.append(
    element("div", "niu-centre", stock, status),
    kit.actions.root,
    ...places.map(({ root }) => root),
  );
  board.classList.toggle("niu-large", places.length > 4);
  const stage = new Stage(board, CARD_WIDTH, turnOver);
  const controls = new Controls(kit, () => draw("travel"));
  const effects = new Effects(board, stage, places);
  places[kit.seat].zone.addEventListener("click", () => controls.peek());

  /** @type {State | null} */
  let current = null;

  /** @param {"jump" | "travel" | "deal"} motion */
  function draw(motion) {
    if (!current) return;
    const { seats, result } = current;
    const view = controls.update(current);
    board.dataset.phase = view?.phase ?? "";
    status.textContent = view ? describe(view) : "";
    for (const place of places) {
      const sitter = seats[place.seat];
      place.show(view, result, Boolean(sitter));
      place.root.ariaLabel = sitter ? playerName(sitter) : _("Empty seat");
    }

    const hands = places.flatMap(({ seat, zone }) => {
      const player = view?.players[seat];
      return player ? handPieces(player, seat, stage.measure(zone), seat === kit.seat) : [];
    });
    const pile = (/** @type {number} */ count) => stockPieces(count, stage.measure(stock));
    if (motion === "deal") {
      stage.place(pile(STOCK), false);
      hands.forEach((piece, index) => (piece.delay = (index + 1) * SECONDS_A_CARD));
    }
    stage.place([...pile(STOCK - hands.length), ...hands], motion !== "jump");
    for (const { node, zone, face } of stage.placed) {
      node.ariaHidden = String(zone === "stock");
      node.classList.toggle("niu-last", controls.canPeek && !face && zone === `seat-${kit.seat}`);
    }
  }

  // A plate that gains a line of badges takes room from its cards, though the board keeps its size.
  const resizes = new ResizeObserver(() => draw("jump"));
  for (const node of [board, ...places.map(({ zone }) => zone)]) resizes.observe(node);

  return (/** @type {State} */ state) => {
    const justDealt = state.events.some(({ type }) => type === "deal") && !prefersStillness();
    const isNewPrompt = state.prompt && state.prompt.id !== current?.prompt?.id;
    const motion = justDealt ? "deal" : current ? "travel" : "jump";
    current = state;
    draw(motion);
    effects.react(state);
    if (isNewPrompt && !kit.actions.autoplay) play("prompt");
  };
}

/**
 * Painting a face plays its turn, so a card that already shows it is left alone.
 * @param {HTMLElement} node
 * @param {string | null} face
 */
function turnOver(node, face) {
  if (node.dataset.face === face) return;
  node.classList.toggle("niu-turned", Boolean(face));
  paint(node, face);
}

/** @param {View} view */
function describe({ phase, contenders, players }) {
  if (phase === "draw" && contenders.length > 1) {
    const anyBid = players.some((player) => player?.bid);
    return anyBid ? _("Equal bids: drawing the banker") : _("All passed: drawing the banker");
  }
  return {
    bid: _("Bidding for the bank"),
    draw: _("The top bid banks"),
    bet: _("Betting against the banker"),
    fifth: _("The fifth card"),
    show: _("Turning the cards up"),
    compare: _("Comparing hands"),
    over: _("Comparing hands"),
  }[phase];
}
