/**
 * The Sichuan table: the shared board, with passed tiles, void suits, and winners who sit on.
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/mahjong/mahjong_sichuan"
 * @typedef {State<View, GameEvent, Choices, Details>} TableState
 */
import { announce, toast } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, listed, nameOf, signed } from "../../../kit/words.js";
import { mountBoard } from "../common/board.js";
import { SichuanControls } from "./controls.js";

export { account } from "./account.js";

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const draw = mountBoard(board, kit, {
    controls: (stage) => new SichuanControls(stage, kit),
    arrange: (/** @type {View} */ view) => arrange(view, kit.seat),
    pieces: (view, layout) => layout.putAside(passing(view).length),
    seal,
    roles,
    note: ({ options }) => _("Cap: %(cap)s fan", options),
  });
  return (/** @type {TableState} */ state) => {
    draw(state);
    for (const event of state.events) react(event, kit.seat, kit.seats.watching);
  };
}

/**
 * @param {View} view
 * @returns {string[]}
 */
const passing = ({ phase, answer }) => (phase === "exchange" && answer?.tiles) || [];

/**
 * The void suit lies at the right, ready to go. Once the viewer has picked, everybody's three lie on the table.
 * @param {View} view
 * @param {number} viewer
 */
function arrange(view, viewer) {
  const given = passing(view);
  const players = view.players.map((player, seat) => {
    const isVoid = (/** @type {string | null} */ face) => Number(face?.[1] === view.voids[seat]);
    const [tiles, drawn] = [[...player.tiles].sort((a, b) => isVoid(a) - isVoid(b)), [...player.drawn]];
    for (const face of given) {
      const gone = seat === viewer ? face : null;
      const from = tiles.includes(gone) ? tiles : drawn;
      from.splice(from.indexOf(gone), 1);
    }
    return { ...player, tiles, drawn };
  });
  return { ...view, players };
}

/**
 * @param {View} view
 * @param {number} seat
 */
function seal({ voids }, seat) {
  const suit = voids[seat];
  if (!suit) return null;
  const name = nameOf(suit);
  return {
    text: _("No %(suit)s", { suit: name.slice(0, 3) }),
    label: _("No %(suit)s", { suit: name }),
    style: `void-${suit}`,
  };
}

/**
 * @param {View} view
 * @param {number} seat
 */
function roles({ phase, players, points }, seat) {
  const { won } = players[seat];
  return [
    ...(won ? [_("Win %(order)s", { order: won.order })] : []),
    ...(points[seat] && phase !== "over" ? [signed(points[seat])] : []),
  ];
}

/**
 * @param {TableState["events"][number]} event
 * @param {number} viewer
 * @param {boolean} isWatching
 */
function react(event, viewer, isWatching) {
  if (event.type === "swap") {
    const ways = [_("Tiles went to the right."), _("Tiles went across."), _("Tiles went to the left.")];
    play("call");
    toast(ways[event.offset - 1]);
    if (event.took && !isWatching)
      announce(_("You receive %(tiles)s", { tiles: listed(event.took.map(nameOf)) }));
  } else if (event.type === "voids") {
    play("call");
    announce(_("No %(suit)s", { suit: nameOf(event.suits[viewer]) }));
  }
}
