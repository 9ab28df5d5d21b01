/**
 * What a turn with four seats adds: waiting for the others' answers, a win that is refused, and won hands.
 * @import { State } from "../../../kit/types.js"
 * @import { FourSeatView } from "@server/games/rules/mahjong/four_seats"
 */
import { toast } from "../../../kit/notices.js";
import { _ } from "../../../kit/words.js";
import { Controls } from "../common/controls.js";
import { sideOf } from "../common/sides.js";

export class FourSeatControls extends Controls {
  /** @type {State["events"] | null} */
  heard = null;

  /** @protected */
  get four() {
    return /** @type {FourSeatView | null} */ (this.view);
  }

  /** @param {State<FourSeatView>} state */
  update(state) {
    super.update(state);
    const isNews = state.events !== this.heard && state.events.some(({ seat }) => seat !== undefined);
    if (isNews && state.view?.objection) toast(this.objection(state.view));
    this.heard = state.events;
  }

  /**
   * Why the tile that completes the hand cannot be won on.
   * @protected
   * @param {FourSeatView} view
   */
  objection({ objection, options }) {
    if (objection?.reason === "passed")
      return _("You let a win go by. Until your next turn, only more fans may win.");
    const values = { fans: objection?.fans ?? 0, minimum: options.minimum };
    return _("Complete, but only %(fans)s fan without flowers. A win needs %(minimum)s.", values);
  }

  /** @protected */
  draw() {
    super.draw();
    const winning = (this.four?.players ?? []).flatMap(({ won }, seat) => {
      const zone = `${sideOf(seat, this.kit.seat, this.kit.seats.plates.length)}-hand`;
      return won ? this.stage.placed.filter((piece) => piece.zone === zone).slice(-1) : [];
    });
    for (const piece of this.stage.placed) piece.node.classList.toggle("won-on", winning.includes(piece));
  }

  /** @protected */
  advice() {
    const view = this.four;
    if (!view || this.kit.seats.watching || view.phase === "over") return "";
    if (view.players[this.kit.seat].won) return _("You have won. The others play on.");
    return view.answer ? _("Waiting for the others…") : super.advice();
  }
}
