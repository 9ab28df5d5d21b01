/**
 * The happy mahjong table: the shared board, with the bonus tile and the special moments.
 * @import { Layout } from "../common/layout.js"
 * @import { Account, Kit, Result, State } from "../../../kit/types.js"
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/mahjong/mahjong2_happy"
 * @typedef {State<View, GameEvent, Choices, Details>} TableState
 */
import { button, element } from "../../../kit/dom.js";
import { announce, toast } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, listed, nameOf } from "../../../kit/words.js";
import { handsAndFans, pointsLine } from "../common/account.js";
import { mountBoard } from "../common/board.js";
import { tile } from "../common/tiles.js";
import { HappyControls } from "./controls.js";

const SHUFFLE_MS = 400;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const draw = mountBoard(board, kit, {
    shuffleMs: SHUFFLE_MS,
    controls: (stage) => new HappyControls(stage, kit, board),
    pieces: (/** @type {View} */ view, layout) => [bonusOnWall(view, layout)],
  });
  let bonus = "";
  const explain = () => toast(_("Each %(tile)s in a winning hand adds 1 fan.", { tile: nameOf(bonus) }));
  const sign = board.appendChild(button("bonus-sign", "", explain));
  return (/** @type {TableState} */ state) => {
    sign.hidden = !state.view;
    if (state.view && state.view.bonus !== bonus) {
      bonus = state.view.bonus;
      const shown = tile(bonus);
      shown.append(element("i", "blossom"));
      sign.replaceChildren(shown, element("span", "", _("Bonus tile"), element("b", "", _("+1 fan"))));
    }
    draw(state);
    for (const event of state.events) react(event, kit.seats.own);
  };
}

/**
 * It lies on the last stack of the ring.
 * @param {View} view
 * @param {Layout} layout
 */
function bonusOnWall({ wall, bonus }, { walls }) {
  const last = wall.length - 1;
  return { ...walls.tile(last, wall[last]), face: bonus, slot: -1 };
}

/**
 * @param {TableState["events"][number]} event
 * @param {number | null} seat
 */
function react(event, seat) {
  if (event.type === "swap") {
    play("call");
    if (seat !== null) announce(_("You receive %(tiles)s", { tiles: listed(event.took.map(nameOf)) }));
  } else if (event.type === "none_left") {
    toast(_("No copy is left, so you keep the tile that you drew."));
  } else if (event.type === "fishing") {
    play("heavy");
    if (seat === null) announce(_("Fishing for the moon"));
    else announce(event.seat === seat ? _("You fish for the moon") : _("Your opponent fishes for the moon"));
  } else if (event.type === "fish") {
    play("discard");
    announce(nameOf(event.tile));
  }
}

/**
 * @param {View} view
 * @param {Result<Details>} result
 * @param {number} seat
 * @returns {Account}
 */
export function account(view, result, seat) {
  const { winner, by, total, forfeit } = result.details;
  const shared = handsAndFans(view, result, seat);
  const played = Boolean(result.players[seat]);
  if (forfeit) {
    const own = result.points[seat] > 0 ? _("Your opponent has fled") : _("You have fled");
    const title = played ? own : _("A player has fled");
    return { ...shared, title, sums: [_("Fleeing costs %(points)s points.", { points: forfeit })] };
  }
  if (winner === null)
    return { ...shared, sums: view.sea ? [_("Five tiles were fished, and none won.")] : [] };
  const fished = winner === seat ? _("You catch the moon") : _("Opponent catches the moon");
  return {
    ...shared,
    title: by === "fishing" && played ? fished : shared.title,
    sums: [_("Bonus tile: %(tile)s", { tile: nameOf(view.bonus) }), pointsLine(total, result.points[winner])],
  };
}
