/**
 * The competition table: the shared board, with winds and the minimum.
 * @import { Account, Kit, Result } from "../../../kit/types.js"
 * @import { FourSeatWait, PaymentView } from "@server/games/rules/mahjong/four_seats"
 * @import { Details, View } from "@server/games/rules/mahjong/mahjong_mcr"
 */
import { _, nameOf } from "../../../kit/words.js";
import { fanItem } from "../common/account.js";
import { mountBoard } from "../common/board.js";
import { called, hands, ledger, manner, reckonings } from "../four_seats/account.js";
import { FourSeatControls } from "../four_seats/controls.js";

class McrControls extends FourSeatControls {
  /**
   * @protected
   * @param {FourSeatWait} wait
   * @param {boolean} brief
   */
  worth(wait, brief = false) {
    const minimum = Number(this.four?.options.minimum);
    if (wait.fans >= minimum) return super.worth(wait, brief);
    if (brief) return `(${wait.fans})`;
    return (wait.drawn ?? 0) >= minimum ? _("Draw only") : _("Only %(fans)s fan", { fans: wait.fans });
  }
}

/** @param {string} wind */
const letter = (wind) => nameOf(wind)[0];

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  return mountBoard(board, kit, {
    controls: (stage) => new McrControls(stage, kit),
    winds: (/** @type {View} */ { winds }) => winds,
    note: round,
  });
}

/** @param {View} view */
function round({ round_wind: wind, number }) {
  return _("%(wind)s round, hand %(hand)s", { wind: letter(wind), hand: (number % 4) + 1 });
}

/**
 * @param {View} view
 * @param {Result<Details>} result
 * @param {number} reader
 * @returns {Account}
 */
export function account(view, result, reader) {
  const [win] = result.details.wins;
  const remarks = (/** @type {number} */ seat) => [
    nameOf(view.winds[seat]),
    ...(win?.seat === seat ? [manner(result, win, reader), _("%(fans)s fan", { fans: win.total })] : []),
  ];
  const origin = (/** @type {PaymentView} */ { reason, points }) =>
    reason === win?.by && _("base %(base)s + %(fans)s fan", { base: points - win.total, fans: win.total });
  return {
    title: title(result, reader),
    hands: hands(view, result, reader, remarks),
    items: [...(win?.fans.map(fanItem) ?? []), ...ledger(result, reader, origin)],
    tally: win?.fans.map(fanItem) ?? [],
    neutral: result.points.some(Boolean) ? undefined : _("Drawn hand"),
    sums: [],
    reckonings: reckonings(result),
  };
}

/**
 * @param {Result<Details>} result
 * @param {number} reader
 */
function title(result, reader) {
  const [win] = result.details.wins;
  if (!win) return _("Drawn hand");
  const name = called(result, win.seat, reader);
  if (win.by === "self_draw")
    return win.seat === reader ? _("You win by self-draw") : _("%(name)s wins by self-draw", { name });
  return win.seat === reader ? _("You win") : _("%(name)s wins the hand", { name });
}
