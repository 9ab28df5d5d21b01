/**
 * Where each tile lies. "Near" is the viewer's side of the table, "far" the opponent's.
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { Seating } from "./types.js"
 * @import { PlayerView, SharedView } from "@server/games/rules/mahjong/common"
 * @typedef {{zone: string, faces: (string | null)[], from: string[], scale?: number}} Group
 */
import { TALL, meldFaces } from "./tiles.js";

const POOL_COLUMNS = 11;
const POOL_ROWS = 4;
const STACKS_A_WALL = 18;
const HAND_COLUMNS = 7;
const WIDEST = 68;
/** Between groups, and above a tile for lifting it; in tile widths. */
const GAP = 0.3;
const HEADROOM = 0.3;
const SIDES = ["near", "far"];

/** @type {Seating} */
export const TWO_SEATS = {
  sides: SIDES,
  zones: [
    ...SIDES.flatMap((side) => ["hand", "flowers", "spot", "wall"].map((zone) => `${side}-${zone}`)),
    "near-melds",
    "pool",
  ],
  calls: "wall",
  centre: "pool",
  undealt: (isDealer, box) => walls(Array(2 * STACKS_A_WALL).fill(2), isDealer, box),
  layOut,
};

/**
 * @param {SharedView} view
 * @param {number} seat
 * @param {(zone: string) => Box} box
 * @returns {Piece[]}
 */
function layOut(view, seat, box) {
  const [near, far] = [view.players[seat], view.players[1 - seat]];
  const offeredBy = view.active === seat ? "far" : "near";
  const offered = view.offered
    ? [{ zone: "offered", faces: [view.offered], from: [`${offeredBy}-hand`] }]
    : [];
  return [
    ...walls(view.wall, view.dealer === seat, box),
    ...pool(view.pool, box("pool")),
    ...flowers(far.flowers, "far", box("far-flowers")),
    ...flowers(near.flowers, "near", box("near-flowers")),
    ...row([...melds(far, "far"), ...concealed(far, "far")], box("far-hand"), 15),
    ...ownTiles(near, box("near-hand"), box("near-melds")),
    ...row(offered, box(`${offeredBy}-spot`), 1.1),
  ];
}

/**
 * The ring starts at the right end of the non-dealer's wall, as its owner sees it.
 * @param {number[]} heights
 * @param {boolean} isDealer
 * @param {(zone: string) => Box} box
 * @returns {Piece[]}
 */
export function walls(heights, isDealer, box) {
  const boxes = { near: box("near-wall"), far: box("far-wall") };
  return heights.flatMap((height, stack) => {
    const isNear = stack >= STACKS_A_WALL === isDealer;
    const area = isNear ? boxes.near : boxes.far;
    const width = Math.min(area.width / STACKS_A_WALL, area.height / (TALL + 0.25));
    const column = isNear ? STACKS_A_WALL - 1 - (stack % STACKS_A_WALL) : stack % STACKS_A_WALL;
    return Array.from({ length: height }, (_, level) => ({
      zone: "wall",
      face: null,
      slot: 2 * stack + level,
      x: area.x + area.width / 2 + (column - STACKS_A_WALL / 2) * width,
      y: area.y + area.height - (TALL + 0.25 * level) * width,
      width,
    }));
  });
}

/**
 * @param {string[]} faces
 * @param {Box} area
 */
function pool(faces, area) {
  const rows = Math.max(POOL_ROWS, Math.ceil(faces.length / POOL_COLUMNS));
  const width = Math.min((area.width - 12) / POOL_COLUMNS, (area.height - 8) / rows / TALL);
  const x = area.x + (area.width - POOL_COLUMNS * width) / 2;
  const y = area.y + (area.height - rows * TALL * width) / 2;
  return grid(faces, POOL_COLUMNS, { zone: "pool", x, y, width });
}

/**
 * @param {string[]} faces
 * @param {string} side
 * @param {Box} area
 */
export function flowers(faces, side, area) {
  const fit = (/** @type {number} */ columns) =>
    Math.min(area.width / columns, area.height / Math.ceil(faces.length / columns) / TALL);
  const columns = faces.length > 4 && fit(faces.length) > fit(4) ? faces.length : 4;
  const width = Math.min(fit(columns), area.width / 5.5);
  const y = area.y + (area.height - Math.ceil(faces.length / columns) * TALL * width) / 2;
  return grid(faces, columns, { zone: `${side}-flowers`, from: ["wall"], x: area.x, y, width });
}

/**
 * @param {PlayerView} player
 * @param {Box} area
 * @param {Box} meldArea Empty where melds share the hand's row.
 */
export function ownTiles(player, area, meldArea) {
  const [standing, drawn] = concealed(player, "near");
  // The drawn tile keeps its place when there is none, so that the hand does not shift on every turn.
  const reserved = player.drawn.length || player.tiles.length % 3 === 2 ? 0 : 1 + GAP;
  /** @type {(groups: Group[], width: number) => Piece[]} */
  const inOneRow = (groups, width) =>
    row(groups, { ...area, width: area.width - reserved * width }, 0, width, true);
  if (!meldArea.height) {
    const groups = [...melds(player, "near").map((group) => ({ ...group, scale: 0.7 })), standing, drawn];
    const width = Math.min(area.width / (14 + GAP), area.height / (TALL + HEADROOM), WIDEST);
    return inOneRow(groups, width);
  }

  const width = Math.min(area.width / (HAND_COLUMNS + 1 + GAP), area.height / 2 / (TALL + HEADROOM));
  const melded = row(melds(player, "near"), meldArea, 12);
  // A spectator sees only backs, which need no room to be read or tapped.
  if (player.melds.length || !standing.faces[0]) {
    const narrower = Math.min(width, area.width / (14 - 3 * player.melds.length + GAP));
    return [...melded, ...inOneRow([standing, drawn], narrower)];
  }

  // Upright, a phone has height to spare and no width: two rows make a full hand's tiles nearly twice as wide.
  const split = breakPoint(standing.faces);
  const x = area.x + (area.width - (HAND_COLUMNS + 1 + GAP) * width) / 2;
  const y = area.y + area.height - TALL * width;
  const place = { zone: standing.zone, from: standing.from, width };
  return [
    ...grid(standing.faces.slice(0, split), HAND_COLUMNS, { ...place, x, y: y - (TALL + HEADROOM) * width }),
    ...grid(standing.faces.slice(split), HAND_COLUMNS, { ...place, x, y }),
    ...grid(drawn.faces, 1, { ...place, x: x + (HAND_COLUMNS + GAP) * width, y }),
  ];
}

/**
 * How many tiles go in the upper row: break where neighbours have least to do with each other.
 * @param {(string | null)[]} faces
 */
function breakPoint(faces) {
  const apart = (/** @type {number} */ index) => {
    const [left, right] = [faces[index - 1] ?? "", faces[index] ?? ""];
    if (left[1] !== right[1]) return 9;
    return left === right ? 0 : left[1] === "z" ? 3 : Number(right[0]) - Number(left[0]);
  };
  let best = faces.length - HAND_COLUMNS;
  for (let index = best; index <= HAND_COLUMNS; index++) if (apart(index) > apart(best)) best = index;
  return best;
}

/**
 * @param {PlayerView} player
 * @param {string} side
 * @returns {Group[]}
 */
export function melds(player, side) {
  return player.melds.map((meld) => ({
    zone: `${side}-melds`,
    faces: meldFaces(meld),
    from: [`${side}-hand`],
  }));
}

/**
 * @param {PlayerView} player
 * @param {string} side
 * @returns {Group[]}
 */
export function concealed(player, side) {
  const zone = `${side}-hand`;
  return [player.tiles, player.drawn].map((faces) => ({ zone, faces, from: [zone, "wall"] }));
}

/**
 * Groups side by side, centred, as large as fit.
 * @param {Group[]} groups
 * @param {Box} area
 * @param {number} leastUnits Size the tiles as if there were at least this many.
 * @returns {Piece[]}
 */
export function row(groups, area, leastUnits, widest = WIDEST, atBottom = false) {
  const filled = groups.filter(({ faces }) => faces.length);
  const units = filled.reduce((sum, { faces, scale = 1 }) => sum + (faces.length + GAP) * scale, 0) - GAP;
  const unit = Math.min(widest, area.width / Math.max(units, leastUnits), area.height / TALL);
  const bottom = area.y + (atBottom ? area.height : (area.height + TALL * unit) / 2);
  let x = area.x + (area.width - units * unit) / 2;
  return filled.flatMap(({ zone, faces, from, scale = 1 }) => {
    const width = unit * scale;
    const pieces = grid(faces, faces.length, { zone, from, x, y: bottom - TALL * width, width });
    x += (faces.length + GAP) * width;
    return pieces;
  });
}

/**
 * @param {(string | null)[]} faces
 * @param {number} columns
 * @param {Omit<Piece, "face">} first
 * @returns {Piece[]}
 */
export function grid(faces, columns, first) {
  return faces.map((face, index) => ({
    ...first,
    face,
    x: first.x + (index % columns) * first.width,
    y: first.y + Math.floor(index / columns) * TALL * first.width,
  }));
}
