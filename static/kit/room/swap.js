/** @import { ClientFrame } from "@server/games/tables/live" */
/** @import { Room, PublicSeat as Seat } from "@server/games/tables/engine" */
/** @import { State } from "../types.js" */
import { config } from "../config.js";
import { button, element } from "../dom.js";
import { _ } from "../words.js";

/** Changing seats. A host says who moves, and then where to. With no host, players move themselves. */
export class SeatSwap {
  /**
   * @param {(frame: ClientFrame) => unknown} send
   * @param {() => void} redraw
   */
  constructor(send, redraw) {
    this.send = send;
    this.redraw = redraw;
    this.isAllowed = false;
    this.isSelfService = false;
    this.isOn = false;
    /** @type {number | null} */
    this.picked = null;
    this.occupants = "";
  }

  /**
   * @param {State} state
   * @param {Room} room
   * @param {boolean} isHost
   */
  update({ seats, playing }, { played, ending }, isHost) {
    const isBetweenCards = !playing.length && (!played || Boolean(ending));
    this.isAllowed = isHost && isBetweenCards;
    this.isSelfService = Boolean(config.terms.owner) && isBetweenCards;
    this.isOn &&= this.isAllowed;
    // Somebody else may be in the seat that was picked.
    const occupants = JSON.stringify(seats.map((each) => each?.user ?? each?.level));
    if (occupants !== this.occupants) this.picked = null;
    this.occupants = occupants;
  }

  /**
   * @param {number} own
   * @param {number} empty
   */
  sitHere(own, empty) {
    return button("button", _("Move here"), () => this.send({ type: "swap", seats: [own, empty] }));
  }

  /** The row under the players, which begins a swap or calls it off. */
  footer() {
    const toggle = button("button", this.isOn ? _("Cancel") : _("Change seats"), () => this.turn(!this.isOn));
    const step = this.picked === null ? _("Who is to move?") : _("To which seat?");
    return element("li", "swap", this.isOn && element("b", "", step), toggle);
  }

  /**
   * @param {Seat | null} seat
   * @param {number} index
   */
  controls(seat, index) {
    const { picked } = this;
    if (picked === null) return seat ? [button("button", _("Move"), () => this.turn(true, index))] : [];
    if (picked === index) return [element("span", "badge accent", _("Moving"))];
    const here = button("button primary", _("Move here"), () => {
      this.send({ type: "swap", seats: [picked, index] });
      this.turn(false);
    });
    return [here];
  }

  /**
   * @private
   * @param {boolean} isOn
   * @param {number | null} picked
   */
  turn(isOn, picked = null) {
    this.isOn = isOn;
    this.picked = picked;
    this.redraw();
  }
}
