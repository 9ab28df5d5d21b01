/**
 * The table that both two-player games are played on.
 * @import { Box, Piece } from "../../kit/stage.js"
 * @import { Kit, State } from "../../kit/types.js"
 * @import { View } from "./types.js"
 * @import { Controls } from "./controls.js"
 *
 * @typedef {object} Variant What a game adds to the table.
 * @property {number} shuffleMs How long the full walls are shown before the deal.
 * @property {(stage: Stage, kit: Kit) => Controls} controls
 * @property {(view: any, box: (zone: string) => Box) => Piece[]} [pieces] Tiles of its own.
 */
import { element } from "../../kit/dom.js";
import { prefersStillness } from "../../kit/preferences.js";
import { play } from "../../kit/sound.js";
import { Stage } from "../../kit/stage.js";
import { _ } from "../../kit/words.js";
import { TILE_WIDTH, paint } from "./tiles.js";
import { react } from "./effects.js";
import { layOut, walls } from "./layout.js";
import { Switches } from "./switches.js";

const SIDES = ["near", "far"];
const ZONES = SIDES.flatMap((side) => ["hand", "flowers", "spot", "wall"].map((zone) => `${side}-${zone}`));
const FULL_WALLS = Array(36).fill(2);
const LOW_WALL = 6;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 * @param {Variant} variant
 */
export function mountBoard(board, kit, variant) {
  /** @type {<T extends HTMLElement>(area: string, node: T) => T} */
  const put = (area, node) => {
    node.style.gridArea = area;
    return board.appendChild(node);
  };
  const zones = Object.fromEntries(
    [...ZONES, "near-melds", "pool"].map((zone) => [zone, put(zone, element("div", `zone ${zone}`))]),
  );
  const stage = new Stage(board, TILE_WIDTH, paint);
  const box = (/** @type {string} */ zone) => stage.measure(zones[zone]);
  const controls = variant.controls(stage, kit);
  const switches = kit.seats.watching ? null : new Switches(kit);
  const count = put("count", element("div", "count"));
  put("far-plate", kit.seats.plates[1 - kit.seat].root);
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
    /** @type {View | null} */
    const view = current.view;
    const isDealer = view?.dealer === kit.seat;
    const pieces = view && !dealing ? layOut(view, kit.seat, box) : walls(FULL_WALLS, isDealer, box);
    if (view && !dealing) pieces.push(...(variant.pieces?.(view, box) ?? []));
    if (motion === "deal") {
      for (const side of SIDES) {
        const late = (side === "near") === isDealer ? 0 : 0.13;
        const hand = pieces.filter(({ zone }) => zone === `${side}-hand`);
        hand.forEach((piece, index) => (piece.delay = late + 0.26 * Math.floor(index / 4)));
      }
    }
    stage.place(pieces, motion !== "jump");
    controls.update(current);
  }

  new ResizeObserver(() => drawTiles("jump")).observe(board);

  return (/** @type {State} */ state) => {
    /** @type {View | null} */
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
    kit.seats.showRoles(view?.players.map((_player, seat) => roles(view, seat)) ?? []);
    drawTiles(justDealt || isFirst ? "jump" : "travel");
    react(state, kit, board, box);
    if (isNewPrompt && current.prompt && !kit.actions.autoplay) play("prompt");
  };
}

/**
 * @param {View} view
 * @param {number} seat
 */
function roles({ dealer, players }, seat) {
  const { declared } = players[seat];
  return [
    ...(dealer === seat ? [_("Dealer")] : []),
    ...(declared ? [declared === "heavenly" ? _("Heavenly ready") : _("Declared")] : []),
  ];
}
