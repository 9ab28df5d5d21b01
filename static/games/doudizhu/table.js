/**
 * The table of Dou Dizhu and its variants.
 * @import { Kit, State } from "../../kit/types.js"
 * @import { View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { prefersStillness } from "../../kit/preferences.js";
import { play } from "../../kit/sound.js";
import { Stage } from "../../kit/stage.js";
import { _ } from "../../kit/words.js";
import { CARD_WIDTH, paint } from "../cards/cards.js";
import { Controls } from "./controls.js";
import { Effects } from "./effects.js";
import { deck, layOut, sideOf } from "./layout.js";
import { rankName } from "./names.js";
import * as panels from "./panels.js";

export { account } from "./account.js";

const SECONDS_A_CARD = 0.05;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const { plates } = kit.seats;
  const sides = plates.map((_plate, seat) => sideOf(seat, kit.seat, plates.length));
  /** @type {Record<string, HTMLElement>} */
  const areas = {};
  /** @type {(area: string, node?: HTMLElement) => HTMLElement} */
  const put = (area, node = element("div")) => {
    node.style.gridArea = area;
    node.classList.add(area);
    areas[area] ??= node;
    return board.appendChild(node);
  };

  board.classList.add(plates.length === 2 ? "two-seats" : "three-seats");
  const [kitty, wild] = [element("div", "kitty"), element("div", "wild")];
  const multiplier = element("div", "multiplier");
  kitty.setAttribute("role", "group");
  kitty.setAttribute("aria-label", _("The landlord's cards"));
  areas.kitty = kitty;
  put("stakes", element("div", "", kitty, wild, multiplier));
  const counter = put("counter", element("ul"));
  counter.setAttribute("aria-label", _("Cards still out"));
  const seats = sides.map((side, seat) => {
    const [count, speech] = [element("b", "card-count"), element("span", "speech")];
    const isNear = seat === kit.seat;
    areas[`${side}-hand`] = element("div");
    put(`${side}-seat`, element("div", "seat", plates[seat].root, isNear && count));
    put(`${side}-hand`, element("div", "held", !isNear && count, areas[`${side}-hand`]));
    put(`${side}-play`, element("div", "spot", speech));
    return { count, speech };
  });
  const stage = new Stage(board, CARD_WIDTH, paint);
  const box = (/** @type {string} */ area) => stage.measure(areas[area]);
  const controls = new Controls(board, stage, kit);
  const effects = new Effects(board, box, kit.seat);
  put("naming", element("div", "", controls.name));
  put("actions", kit.actions.root);
  board.append(controls.picker);

  /** @type {State | null} */
  let current = null;

  /** @param {"jump" | "travel" | "deal"} motion */
  function drawCards(motion) {
    if (!current) return;
    /** @type {View | null} */
    const view = current.view;
    if (!view || motion === "deal") stage.place(deck(sides.length, box), false);
    if (view) {
      const pieces = layOut(view, kit.seat, box);
      for (const side of motion === "deal" ? sides : []) {
        const hand = pieces.filter(({ zone }) => zone === `${side}-hand`);
        hand.forEach((piece, index) => (piece.delay = SECONDS_A_CARD * (index + 1)));
      }
      stage.place(pieces, motion !== "jump");
      markCards(stage, view);
    }
    controls.update(current);
  }

  /** @param {State} state */
  function drawPanels({ view, clock }) {
    // A card's picture blinks when it is drawn afresh.
    if (kitty.dataset.shown !== String(view?.kitty)) {
      kitty.dataset.shown = String(view?.kitty);
      kitty.replaceChildren(...(view ? panels.kitty(view) : []));
      wild.replaceChildren(...(view ? panels.wildRank(view) : []));
    }
    multiplier.replaceChildren(...(view ? panels.multiplier(view) : []));
    counter.replaceChildren(...(view ? panels.counter(view) : []));
    kit.seats.showRoles(view ? sides.map((_side, seat) => panels.roles(view, seat)) : []);
    seats.forEach(({ count, speech }, seat) => {
      const left = view?.players[seat].count;
      const onClock = view?.phase !== "over" && Boolean(clock?.seats.includes(seat));
      const alert = Boolean(view) && panels.isNearlyOut(view, seat);
      count.hidden = !left || (seat === kit.seats.own && !alert);
      count.textContent = `${left}${alert ? "!" : ""}`;
      count.title = _("%(count)s left", { count: left });
      count.classList.toggle("alert", alert);
      speech.textContent = view ? panels.speech(view, seat, onClock) : "";
      plates[seat].root.classList.toggle("landlord", view?.landlord === seat);
    });
  }

  new ResizeObserver(() => drawCards("jump")).observe(board);

  return (/** @type {State} */ state) => {
    const justDealt = state.events.some(({ type }) => type === "deal");
    const isNewPrompt = state.prompt && state.prompt.id !== current?.prompt?.id;
    const motion = justDealt && !prefersStillness() ? "deal" : current ? "travel" : "jump";
    current = state;
    drawPanels(state);
    drawCards(motion);
    const moved = state.events.some(
      ({ type, seat }) => seat === kit.seat && (type === "play" || type === "pass"),
    );
    if (moved) controls.selection.set([]);
    effects.react(state);
    if (isNewPrompt && !kit.actions.autoplay) play("prompt");
  };
}

/**
 * Wild cards are marked, and on the table show what they stand for.
 * @param {Stage} stage
 * @param {View} view
 */
function markCards(stage, { players, wild }) {
  const plays = players.flatMap(({ play }) => play ?? []);
  const standsFor = new Map(plays.flatMap(({ cards, ranks }) => cards.map((face, at) => [face, ranks[at]])));
  for (const { node, face } of stage.placed) {
    const rank = face && standsFor.get(face);
    panels.markWild(node, wild);
    if (rank && rank !== face[0]) node.dataset.standsFor = rankName(rank);
    else delete node.dataset.standsFor;
    // A count says all there is to know of a row of backs.
    node.setAttribute("aria-hidden", String(!face));
  }
}
