/**
 * The table and the result sheet. The kit has the socket, the plates and their clocks, and the buttons.
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/sample/auction"
 * @import { Account, Kit, Result, State } from "../../../kit/types.js"
 * @typedef {State<View, GameEvent, Choices, Details>} Frame
 */
import { element } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { Stage } from "../../../kit/stage.js";
import { _ } from "../../../kit/words.js";
import { CARD_WIDTH, TALL, cardRow, paint } from "../../common/cards.js";

/** @type {Record<number, string[]>} Each seat's grid area, anticlockwise from the viewer's. */
const AREAS = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};
const WIDEST_CARD = 96;

/** @param {number} bid */
const bidLabel = (bid) => _("Bid %(bid)s", { bid });

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const count = kit.seats.plates.length;
  const places = kit.seats.plates.map((plate, seat) => {
    const [zone, label] = [element("div", "place-card"), element("p", "place-bid")];
    const root = board.appendChild(element("div", "place", plate.root, zone, label));
    root.style.gridArea = AREAS[count][(seat - kit.seat + count) % count];
    return { zone, label };
  });
  board.append(kit.actions.root);
  const stage = new Stage(board, CARD_WIDTH, paint);

  /** @type {Frame | null} */
  let current = null;

  /** The view is null before the first deal. A spectator's has no card. */
  function draw() {
    const pieces = places.flatMap(({ zone, label }, seat) => {
      const own = seat === kit.seat ? current?.view : null;
      const known = current?.result?.details.players?.[seat] ?? own;
      label.textContent = known?.bid ? bidLabel(known.bid) : "";
      if (!current?.view?.players.includes(seat)) return [];
      const box = stage.measure(zone);
      const width = Math.min(WIDEST_CARD, box.width, box.height / TALL);
      const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - width * TALL) / 2];
      return [{ zone: `seat-${seat}`, face: known?.card ?? null, x, y, width }];
    });
    stage.place(pieces, false);
  }

  const resizes = new ResizeObserver(draw);
  for (const { zone } of places) resizes.observe(zone);

  return (/** @type {Frame} */ state) => {
    current = state;
    draw();
    kit.actions.show(
      (state.prompt?.actions ?? []).map((action) => ({
        id: `bid-${action.bid}`,
        label: bidLabel(action.bid),
        style: "gold",
        run: () => kit.act(action),
      })),
    );
    if (state.events.some(({ type }) => type === "deal")) play("card");
  };
}

/**
 * A reader must be able to get from the sheet to every seat's points, so each seat has a reckoning.
 * @param {View} _view
 * @param {Result<Details>} result
 * @returns {Account}
 */
export function account(_view, { details: { players } }) {
  return {
    title: _("The cards are turned up"),
    hands: players.map((each) => each && element("div", "shown", cardRow([each.card]), bidLabel(each.bid))),
    items: [],
    sums: [_("Between each two players, the higher card wins the lower bid.")],
    reckonings: players.map((each) => each && { add: each.amounts.map(labelled) }),
  };
}

/**
 * @param {number} amount
 * @returns {[number, string]}
 */
const labelled = (amount) => [amount, amount > 0 ? _("higher card") : _("lower card")];
