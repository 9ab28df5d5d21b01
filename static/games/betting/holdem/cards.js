/**
 * Laying the cards out on the stage.
 * @import { State } from "./types.js"
 * @import { Box, Piece } from "../../../kit/stage.js"
 * @import { Place } from "./places.js"
 * @import { View } from "@server/games/rules/betting/holdem"
 */
import { prefersStillness } from "../../../kit/preferences.js";
import { Stage } from "../../../kit/stage.js";
import { CARD_WIDTH, TALL, paint } from "../../common/cards.js";
import { playerAt } from "./places.js";

const DEAL_SECONDS = 0.7;
const FLOP_STEP_SECONDS = 0.12;

export class Cards {
  /**
   * @param {HTMLElement} board
   * @param {Place[]} places
   * @param {Element[]} slots Of the five shared cards.
   */
  constructor(board, places, slots) {
    this.stage = new Stage(board, CARD_WIDTH, paint);
    this.places = places;
    this.slots = slots;
  }

  /**
   * @param {State} state
   * @param {boolean} travel
   */
  draw(state, travel) {
    const moving = travel && !prefersStillness();
    const pieces = this.layOut(state);
    if (moving) this.setOff(state, pieces);
    this.stage.place(pieces, moving);

    /** @type {View | null} */
    const view = state.view;
    const five = winningFive(view);
    const folded = view?.players.map((player, seat) => player?.folded && `hole-${seat}`) ?? [];
    const paid = view?.pots.slice(1).flatMap(({ shares }) => shares.map(([seat]) => `hole-${seat}`)) ?? [];
    for (const { node, face, zone } of this.stage.placed) {
      const wins = face !== null && five.includes(face);
      const loses = five.length > 0 && !wins && !paid.includes(zone);
      node.classList.toggle("winning", wins);
      node.classList.toggle("spent", loses || folded.includes(zone));
      node.classList.toggle("thrown", !face && folded.includes(zone));
    }
  }

  /**
   * @private
   * @param {State} state
   */
  layOut(state) {
    /** @type {View | null} */
    const view = state.view;
    const shared = (view?.board ?? []).map((face, slot) => this.inSlot("board", face, slot));
    const held = this.places.flatMap(({ seat, hole }) => {
      const player = playerAt(state, seat);
      if (!player) return [];
      const zone = `hole-${seat}`;
      if (player.folded && !player.hand) return [0, 1].map((slot) => ({ ...this.inDeck(), zone, slot }));
      return pair(zone, player.hand?.cards ?? [null, null], this.stage.measure(hole));
    });
    return [...shared, ...held];
  }

  /**
   * Put the cards that are being dealt in the middle first, face down, so that they travel from there.
   * @private
   * @param {State} state
   * @param {Piece[]} pieces
   */
  setOff({ events }, pieces) {
    const deal = events.find((event) => event.type === "deal");
    const turned = events.flatMap((event) => ("amount" in event && event.seat === null && event.cards) || []);
    const fresh = pieces.filter(({ face }) => deal || (face && turned.includes(face)));
    if (!fresh.length) return;
    fresh.forEach((piece, index) => {
      piece.from = ["deck"];
      const place = deal?.order.indexOf(Number(piece.zone.slice("hole-".length))) ?? 0;
      const share = deal ? (place / deal.order.length + (piece.slot ?? 0)) / 2 : 0;
      piece.delay = deal ? share * DEAL_SECONDS : (index + 1) * FLOP_STEP_SECONDS;
    });
    const staying = pieces.filter((piece) => !fresh.includes(piece));
    if (deal) this.stage.place([], false);
    this.stage.place([...staying, ...fresh.map(() => this.inDeck())], false);
  }

  /**
   * @private
   * @param {string} zone
   * @param {string | null} face
   * @param {number} slot
   * @returns {Piece}
   */
  inSlot(zone, face, slot) {
    const { x, y, width } = this.stage.measure(this.slots[slot]);
    return { zone, face, slot, x, y, width };
  }

  /**
   * @private
   * @returns {Piece}
   */
  inDeck() {
    const { x, y, width } = this.inSlot("deck", null, 2);
    return { zone: "deck", face: null, x: x + width / 4, y: y - width / 2, width: width / 2 };
  }
}

/**
 * @param {string} zone
 * @param {(string | null)[]} faces
 * @param {Box} box
 * @returns {Piece[]}
 */
function pair(zone, faces, box) {
  const width = box.height / TALL;
  return faces.map((face, slot) => ({
    zone,
    face,
    slot,
    width,
    x: box.x + slot * (box.width - width),
    y: box.y,
    from: [zone],
  }));
}

/**
 * The cards that took the main pot at a showdown. A split pot has more than five.
 * @param {View | null} view
 */
function winningFive(view) {
  const winners = view?.pots[0]?.shares.map(([seat]) => view.players[seat]) ?? [];
  return winners.flatMap((player) => (player?.shown && player.hand?.best) || []);
}
