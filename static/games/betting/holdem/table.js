/**
 * The Hold'em table.
 * @import { State } from "./types.js"
 * @import { Kit } from "../../../kit/types.js"
 */
import { element } from "../../../kit/dom.js";
import { Cards } from "./cards.js";
import { Controls } from "./controls.js";
import { Effects } from "./effects.js";
import { Log } from "./log.js";
import { Place } from "./places.js";
import { Middle } from "./pots.js";

export { account } from "./account.js";

/** The room that the felt needs, in the stylesheet's ems. */
const FELT = { tall: { width: 38, height: 51 }, wide: { width: 78, height: 33 } };
const LARGEST_EM = 16;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const places = kit.seats.plates.map((_plate, seat) => new Place(kit, seat));
  const middle = new Middle();
  const log = new Log(kit.seats.own);
  const controls = new Controls(kit, log.status);
  const felt = element("div", "felt", middle.root, ...places.map(({ root }) => root));
  board.append(felt, controls.root, log.panel);
  const cards = new Cards(board, places, middle.slots);
  const effects = new Effects(board, cards.stage, places, middle.total);

  /** @type {State | null} */
  let current = null;

  // The board's own width depends on the layout that is chosen.
  const room = board.parentElement ?? board;

  function fit() {
    const isWide = room.clientWidth > 1.2 * room.clientHeight;
    board.classList.toggle("wide", isWide);
    const { width, height } = isWide ? FELT.wide : FELT.tall;
    felt.style.fontSize = `${Math.min(felt.clientWidth / width, felt.clientHeight / height, LARGEST_EM)}px`;
    if (current) cards.draw(current, false);
  }
  fit();
  new ResizeObserver(fit).observe(room);

  return (/** @type {State} */ state) => {
    const isFirst = !current;
    current = state;
    for (const place of places) place.update(state);
    middle.update(state.view);
    log.update(state);
    controls.update(state);
    cards.draw(state, !isFirst);
    effects.react(state);
  };
}
