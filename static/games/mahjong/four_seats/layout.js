/**
 * Where each tile lies with four seats. The hands at the sides are turned; every river is upright, to be read.
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { Seating } from "../common/types.js"
 * @import { PlayerView } from "@server/games/rules/mahjong/common"
 * @import { FourSeatView } from "@server/games/rules/mahjong/four_seats"
 * @typedef {(zone: string) => Box} Measure
 */
import { concealed, flowers, grid, melds, ownTiles, row } from "../common/layout.js";
import { TALL } from "../common/tiles.js";

export const SIDES = ["near", "right", "far", "left"];
const WIDEST_IN_RIVER = 44;
/** A river has room for this share of the wall's stacks before its tiles shrink. */
const RIVER_SHARE = 1 / 3;
const MELD_SHARE = 0.38;
const UNDEALT = 16;

/** @type {Seating} */
export const FOUR_SEATS = {
  sides: SIDES,
  zones: [...SIDES.flatMap((side) => [`${side}-hand`, `${side}-river`]), "near-flowers", "spot"],
  calls: "river",
  centre: "spot",
  undealt: (_isDealer, box) => faceDown(Array(SIDES.length).fill(UNDEALT), box),
  layOut,
};

/**
 * @param {number} seat
 * @param {number} viewer
 */
export const sideOf = (seat, viewer) => SIDES[(seat - viewer + SIDES.length) % SIDES.length];

/**
 * @param {FourSeatView} view
 * @param {number} viewer
 * @param {Measure} box
 * @returns {Piece[]}
 */
function layOut(view, viewer, box) {
  const seats = SIDES.map((_side, place) => (viewer + place) % SIDES.length);
  const discards = seats.map((seat) => view.pool.filter((_face, index) => view.discarders[index] === seat));
  const near = view.players[viewer];
  const left = view.wall.reduce((sum, height) => sum + height, 0);
  const [middle, hand] = [box("spot"), box("near-hand")];
  const offered = { zone: "offered", faces: [view.offered], from: [] };
  const [spot] = row([offered], middle, 1.3, (middle.height - 6) / TALL);
  // Upright, melds take the place of the hand's upper row.
  const melded = { ...hand, height: innerHeight >= innerWidth ? hand.height * MELD_SHARE : 0 };
  // The wall is one pile in the middle, whose top tile sets off with each draw.
  const pile = [left - 1, left].filter((count) => count > 0);
  return [
    ...pile.map((count) => ({ ...spot, zone: "wall", face: null, slot: -count })),
    ...rivers(discards, Math.round(view.wall.length * RIVER_SHARE), box).flat(),
    ...seats.slice(1).flatMap((seat) => otherTiles(view.players[seat], sideOf(seat, viewer), box)),
    ...flowers(near.flowers, "near", box("near-flowers")),
    ...ownTiles(near, hand, melded),
    ...(view.offered ? [{ ...spot, from: [`${sideOf(view.active, viewer)}-hand`] }] : []),
  ];
}

/**
 * So many backs before each side, where its river will be.
 * @param {number[]} counts
 * @param {Measure} box
 * @returns {Piece[]}
 */
export function faceDown(counts, box) {
  const backs = counts.map((count) => Array(count).fill(null));
  return rivers(backs, UNDEALT, box, true).flatMap((pieces, place) =>
    pieces.map((piece, index) => ({
      ...piece,
      zone: "wall",
      slot: place * UNDEALT + index,
      from: [`${SIDES[place]}-hand`],
    })),
  );
}

/**
 * All four at one size: the largest at which each has room for the longest.
 * @param {(string | null)[][]} faces From the viewer's side on.
 * @param {number} leastRoom
 * @param {Measure} box
 * @returns {Piece[][]}
 */
function rivers(faces, leastRoom, box, centred = false) {
  const room = Math.max(leastRoom, ...faces.map((each) => each.length));
  const areas = SIDES.map((side) => box(`${side}-river`));
  const widest = (/** @type {Box} */ { width, height }) =>
    Math.max(
      ...Array.from({ length: 8 }, (_, more) =>
        Math.min(width / Math.ceil(room / (more + 1)), height / (more + 1) / TALL),
      ),
    );
  const width = Math.min(WIDEST_IN_RIVER, ...areas.map(widest));
  return areas.map((area, place) => {
    const count = centred ? faces[place].length : room;
    const rows = Math.ceil(count / Math.floor(area.width / width + 0.001));
    const columns = Math.ceil(count / rows);
    const x = area.x + (area.width - columns * width) / 2;
    const y = area.y + (area.height - rows * TALL * width) / 2;
    return grid(faces[place], columns, { zone: `${SIDES[place]}-river`, x, y, width });
  });
}

/**
 * @param {PlayerView} player
 * @param {string} side
 * @param {Measure} box
 * @returns {Piece[]}
 */
function otherTiles(player, side, box) {
  const area = box(`${side}-hand`);
  const shown = {
    zone: `${side}-flowers`,
    faces: player.flowers,
    from: [`${side}-hand`, "wall"],
    scale: 0.8,
  };
  const groups = [shown, ...melds(player, side), ...concealed(player, side)];
  // The drawn tile keeps its place when there is none, so that the hand does not shift on every turn.
  const spare =
    player.drawn.length || player.tiles.length % 3 === 2 ? [] : [{ zone: "", faces: [null], from: [] }];
  const along = side === "far" ? area : { x: 0, y: 0, width: area.height, height: area.width };
  const pieces = row([...groups, ...spare], along, 15).filter(({ zone }) => zone);
  if (side === "far") return pieces;
  return pieces.map((piece) => ({
    ...piece,
    x: area.x + piece.y,
    y: side === "left" ? area.y + piece.x : area.y + area.height - piece.x - piece.width,
  }));
}
