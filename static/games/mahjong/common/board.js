/**
 * The table that every mahjong is played on.
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Seating } from "./types.js"
 * @import { Controls } from "./controls.js"
 * @import { SharedView } from "@server/games/rules/mahjong/common"
 */

/**
 * @template [View=any]
 * @typedef {object} Variant What a game adds to the table.
 * @property {number} shuffleMs How long the full walls are shown before the deal.
 * @property {(stage: Stage, kit: Kit) => Controls} controls
 * @property {(view: View, box: (zone: string) => Box) => Piece[]} [pieces] Tiles of its own.
 * @property {(view: View, seat: number) => string[]} [roles] What a seat's plate says of it.
 */
import { element } from "../../../kit/dom.js";
import { prefersStillness } from "../../../kit/preferences.js";
import { play } from "../../../kit/sound.js";
import { Stage } from "../../../kit/stage.js";
import { _ } from "../../../kit/words.js";
import { TILE_WIDTH, paint } from "./tiles.js";
import { react } from "./effects.js";
import { TWO_SEATS } from "./layout.js";
import { Switches } from "./switches.js";

const LOW_WALL = 6;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 * @param {Variant} variant
 * @param {Seating} seating
 */
export function mountBoard(board, kit, variant, seating = TWO_SEATS) {
  const { sides } = seating;
  const seatAt = (/** @type {number} */ place) => (kit.seat + place) % sides.length;
  /** @type {<T extends HTMLElement>(area: string, node: T) => T} */
  const put = (area, node) => {
    node.style.gridArea = area;
    return board.appendChild(node);
  };
  const zones = Object.fromEntries(
    seating.zones.map((zone) => [zone, put(zone, element("div", `zone ${zone}`))]),
  );
  const stage = new Stage(board, TILE_WIDTH, paint);
  const box = (/** @type {string} */ zone) => stage.measure(zones[zone]);
  const controls = variant.controls(stage, kit);
  const switches = kit.seats.watching ? null : new Switches(kit);
  const count = put("count", element("div", "count"));
  sides.forEach((side, place) => place && put(`${side}-plate`, kit.seats.plates[seatAt(place)].root));
  put("hints", controls.hints);
  put("actions", kit.actions.root);
  put("near-plate", kit.seats.plates[kit.seat].root);
  if (switches) put("switches", switches.root);

  /** @type {State | null} */
  let current = null;
  /** Runs until the tiles leave the walls. */
  let dealing = 0;

  /** @param {"jump" | "travel" | "deal"} motion */
  function drawTiles(motion) {
    if (!current) return;
    /** @type {SharedView | null} */
    const view = current.view;
    const pieces =
      view && !dealing
        ? seating.layOut(view, kit.seat, box)
        : seating.undealt(view?.dealer === kit.seat, box);
    if (view && !dealing) pieces.push(...(variant.pieces?.(view, box) ?? []));
    if (view && motion === "deal") {
      for (const [place, side] of sides.entries()) {
        const late = ((seatAt(place) - view.dealer + sides.length) % sides.length) / sides.length;
        const hand = pieces.filter(({ zone }) => zone === `${side}-hand`);
        hand.forEach((piece, index) => (piece.delay = 0.26 * (late + Math.floor(index / 4))));
      }
    }
    stage.place(pieces, motion !== "jump");
    controls.update(current);
  }

  new ResizeObserver(() => drawTiles("jump")).observe(board);

  return (/** @type {State} */ state) => {
    /** @type {SharedView | null} */
    const view = state.view;
    const justDealt = state.events.some(({ type }) => type === "deal");
    const isNewPrompt = state.prompt && state.prompt.id !== current?.prompt?.id;
    const isFirst = !current;
    current = switches?.update(state) ? { ...state, prompt: null } : state;

    if (state.events.length) {
      clearTimeout(dealing);
      dealing = 0;
    }
    if (justDealt && !prefersStillness()) {
      dealing = setTimeout(() => {
        dealing = 0;
        drawTiles("deal");
      }, variant.shuffleMs);
    }

    const left = view?.wall.reduce((sum, height) => sum + height, 0) ?? 0;
    count.hidden = !view;
    count.textContent = _("Wall: %(count)s", { count: left });
    count.classList.toggle("low", left <= LOW_WALL);
    kit.seats.showRoles(view?.players.map((_player, seat) => (variant.roles ?? roles)(view, seat)) ?? []);
    drawTiles(justDealt || isFirst ? "jump" : "travel");
    react(state, kit, board, box, seating);
    if (isNewPrompt && current.prompt && !kit.actions.autoplay) play("prompt");
  };
}

/**
 * @param {SharedView} view
 * @param {number} seat
 */
function roles({ dealer, players }, seat) {
  const { declared } = players[seat];
  return [
    ...(dealer === seat ? [_("Dealer")] : []),
    ...(declared ? [declared === "heavenly" ? _("Heavenly ready") : _("Declared")] : []),
  ];
}
