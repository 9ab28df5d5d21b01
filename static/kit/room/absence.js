/**
 * The bar that says whom a room is waiting for. The players' and the spectators' pages mount it.
 * @import { State } from "../types.js"
 */
import { byId, write } from "../dom.js";
import { toast } from "../notices.js";
import { awaited } from "../seats.js";
import { _, listed } from "../words.js";
import { Countdown } from "./countdown.js";

export class AbsenceBar {
  constructor() {
    this.countdown = new Countdown([byId("absence-left")]);
    /** @type {State["seats"]} */
    this.seats = [];
    this.lapse = 0;
  }

  /** @param {State} state */
  update(state) {
    const { seats, seat: own, playing, clock, room } = state;
    // Between hands, somebody who is still reading the result is waiting for nobody.
    const isWaiting = own === null || seats[own]?.ready;
    const holdsUp = (/** @type {number} */ seat) =>
      playing.length ? clock?.seats.includes(seat) : isWaiting && !seats[seat]?.ready;
    const absent = room?.pause || room?.vote ? [] : awaited(state).filter(({ seat }) => holdsUp(seat));
    const names = listed(absent.map(({ seat }) => seats[seat]?.name ?? ""));
    byId("absence").hidden = !absent.length;
    write(byId("absence-who"), absent.length ? _("Waiting for %(names)s to come back", { names }) : "");
    this.countdown.set(Math.max(0, ...absent.map(({ ms_left }) => ms_left)));
    // In a game with no autoplay, no frame comes when the wait is over.
    clearTimeout(this.lapse);
    if (absent.length) this.lapse = setTimeout(() => (byId("absence").hidden = true), this.countdown.msLeft);
    this.tellOfStandIns(state);
  }

  /**
   * @private
   * @param {State} state
   */
  tellOfStandIns({ seats, seat: own }) {
    seats.forEach((now, index) => {
      const before = this.seats[index];
      if (!now || before?.user !== now.user || index === own) return;
      const { name } = now;
      if (now.stand_in && !before.stand_in) toast(_("Autoplay stands in until %(name)s is back.", { name }));
      else if (before.stand_in && !now.away && !now.fled) toast(_("%(name)s is back.", { name }));
    });
    this.seats = seats;
  }
}
