/**
 * The table that every mahjong is played on, for two to four seats. Each game's table.js mounts it.
 * @import { Box } from "../../../kit/stage.js"
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Seal, TableView, Tile } from "./types.js"
 * @import { Controls } from "./controls.js"
 */

/**
 * @template View
 * @typedef {object} Variant What a game adds to the table.
 * @property {(stage: Stage, kit: Kit) => Controls} controls
 * @property {number} [shuffleMs] How long the full walls are shown before the deal.
 * @property {(view: View) => View} [arrange] The view as it is to be laid out.
 * @property {(view: View, layout: Layout) => Tile[]} [pieces] Tiles of its own.
 * @property {(view: View, seat: number) => string[]} [roles] What a seat's plate says of it.
 * @property {(view: View, seat: number) => Seal | null} [seal] What all must keep in mind of a seat.
 * @property {(view: View) => string} [note] A few words on the compass.
 * @property {(view: View) => string[]} [winds] Each seat's, where the dealer need not be East.
 */
import { element } from "../../../kit/dom.js";
import { prefersStillness } from "../../../kit/preferences.js";
import { play } from "../../../kit/sound.js";
import { Stage } from "../../../kit/stage.js";
import { _ } from "../../../kit/words.js";
import { Compass } from "./compass.js";
import { Effects } from "./effects.js";
import { Layout } from "./layout.js";
import { SIDES, sideOf } from "./sides.js";
import { Switches } from "./switches.js";
import { TILE_WIDTH, paint } from "./tiles.js";

const SHUFFLE_MS = 500;
/** In which each seat takes four tiles. */
const DEALING_ROUND_SECONDS = 0.26;

/**
 * @template {TableView} View
 * @param {HTMLElement} board
 * @param {Kit} kit
 * @param {Variant<View>} variant
 */
export function mountBoard(board, kit, variant) {
  const { plates } = kit.seats;
  const seats = plates.length;
  const { shuffleMs = SHUFFLE_MS, arrange = (view) => view, roles = declared } = variant;
  board.dataset.seats = String(seats);
  const names = ["middle", "near-flowers", ...SIDES[seats].map((side) => `${side}-hand`)];
  const zones = Object.fromEntries(
    names.map((zone) => [zone, board.appendChild(element("div", `zone ${zone}`))]),
  );
  const beds = board.appendChild(element("div", "beds"));
  const compass = new Compass(kit);
  board.append(compass.root);
  /** @type {WeakMap<HTMLElement, Tile>} */
  const tileOf = new WeakMap();
  // A tile that waits for its turn to be dealt keeps the wall's pose until it is painted.
  const stage = new Stage(board, TILE_WIDTH, (node, face) => {
    paint(node, face);
    node.dataset.pose = tileOf.get(node)?.pose ?? "flat";
  });
  const box = (/** @type {string} */ zone) => stage.measure(zones[zone]);
  const controls = variant.controls(stage, kit);
  const effects = new Effects(board, kit);
  const switches = kit.seats.watching ? null : new Switches(kit);
  const seals = plates.map(({ root, portrait }, seat) => {
    const side = sideOf(seat, kit.seat, seats);
    board.appendChild(root).classList.add(side);
    return portrait.appendChild(element("span", "seals"));
  });
  board.append(element("div", "prompt", controls.hints, kit.actions.root), plates[kit.seat].root);
  if (switches) board.append(switches.root);

  /** @type {State<View> | null} */
  let current = null;
  /** Runs until the tiles leave the walls. */
  let dealing = 0;

  /** @param {"jump" | "travel" | "deal"} motion */
  function drawTiles(motion) {
    if (!current) return;
    const { view } = current;
    const layout = new Layout(view && arrange(view), kit.seat, seats, box);
    const tiles =
      view && !dealing ? [...layout.tiles(), ...(variant.pieces?.(view, layout) ?? [])] : layout.undealt();
    if (view && motion === "deal") dealInTurn(tiles, view.dealer, layout);
    stage.place(tiles, motion !== "jump");
    stage.placed.forEach(({ node }, index) => {
      tileOf.set(node, tiles[index]);
      pose(node, tiles[index]);
    });
    compass.place(layout.compassShape, layout.discards.compass);
    beds.replaceChildren(...(view ? layout.discards.beds.map(bed) : []));
    effects.spotlight(view);
    controls.update(current);
  }

  /** @param {State<View>} state */
  function drawSeats({ view, prompt }) {
    const isWindow = view?.phase === "claim" || view?.phase === "rob";
    plates.forEach(({ root }, seat) => {
      root.classList.toggle("maybe", isWindow && !(seat === kit.seat && prompt));
      const dealer = view?.dealer === seat && { text: _("Dealer")[0], label: _("Dealer"), style: "dealer" };
      seals[seat].replaceChildren(...[dealer, view && variant.seal?.(view, seat)].flatMap(sealNode));
    });
    kit.seats.excused =
      view?.players.flatMap((player, seat) => ("won" in player && player.won ? seat : [])) ?? [];
    kit.seats.showRoles(view?.players.map((_player, seat) => roles(view, seat)) ?? []);
    compass.show(view, (view && variant.note?.(view)) ?? "", view ? variant.winds?.(view) : undefined);
  }

  // Large print changes the middle and not the board.
  const resizes = new ResizeObserver(() => drawTiles("jump"));
  for (const node of [board, zones.middle]) resizes.observe(node);

  return (/** @type {State<View>} */ state) => {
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
      }, shuffleMs);
    }

    drawSeats(state);
    drawTiles(justDealt || isFirst ? "jump" : "travel");
    effects.react(state);
    if (isNewPrompt && current.prompt && !kit.actions.autoplay) play("prompt");
  };
}

/** @param {Box} box */
function bed({ x, y, width, height }) {
  const node = element("div");
  node.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  return node;
}

/**
 * Four tiles at a time, from the dealer on.
 * @param {Tile[]} tiles
 * @param {number} dealer
 * @param {Layout} layout
 */
function dealInTurn(tiles, dealer, { sides, sideOf }) {
  for (const turn of sides.keys()) {
    const hand = tiles.filter(({ zone }) => zone === `${sideOf(dealer + turn)}-hand`);
    for (const [index, tile] of hand.entries())
      tile.delay = DEALING_ROUND_SECONDS * (turn / sides.length + Math.floor(index / 4));
  }
}

/**
 * A tile hides the thickness of the one behind it, so the nearer is drawn over the farther.
 * @param {HTMLElement} node
 * @param {Tile} tile
 */
function pose(node, { pose, y, width, delay, level = 0, isLatest = false }) {
  if (!delay && node.dataset.pose !== pose) node.dataset.pose = pose;
  node.style.zIndex = String(Math.round(y + level * width));
  node.classList.toggle("latest", isLatest);
}

/** @param {Seal | null | false | undefined} seal */
function sealNode(seal) {
  if (!seal) return [];
  const node = element("span", `seal ${seal.style}`, seal.text);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", seal.label);
  return [node];
}

/**
 * @param {TableView} view
 * @param {number} seat
 */
function declared({ players }, seat) {
  const { declared } = players[seat];
  return declared ? [declared === "heavenly" ? _("Heavenly ready") : _("Declared")] : [];
}
