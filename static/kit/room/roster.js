/**
 * The list of a private room's players, which `RoomPanel` shows.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { Room, PublicSeat as Seat } from "@server/games/tables/engine"
 * @import { State } from "../types.js"
 */
import { config } from "../config.js";
import { button, element, emblem } from "../dom.js";
import { toast } from "../notices.js";
import { confirmFirst } from "./confirm.js";
import { SeatSwap } from "./swap.js";
import { _, botLevels, playerName } from "../words.js";

/** Who is in the room, with the host's controls. The waiting card and the panel each have a list. */
export class Roster {
  /** @param {(frame: ClientFrame) => void} send */
  constructor(send) {
    this.send = send;
    this.swap = new SeatSwap(this.send, () => this.draw());
    this.shown = "";
    /** @type {State | null} */
    this.state = null;
    /** @type {number | null} */
    this.host = null;
    this.isHost = false;
  }

  /**
   * @param {State} state
   * @param {Room} room
   */
  update(state, room) {
    const { seat, seats, playing, events } = state;
    const { host, ending } = room;
    this.isHost = seat !== null && seats[seat]?.user === host;
    if (this.isHost && this.host && this.host !== host && !ending) toast(_("You are now the host."));
    if (!this.isHost && events.some(({ type }) => type === "swapped"))
      toast(config.terms.owner ? _("The seats have changed.") : _("The host has changed the seats."));
    this.state = state;
    this.host = host;
    this.swap.update(state, room, this.isHost);
    // Redrawing on every move would lose the focus, and a tap that is under way.
    const wanted = JSON.stringify([seats, playing, host, this.swap.isAllowed, this.swap.isSelfService]);
    if (wanted !== this.shown) this.draw();
    this.shown = wanted;
  }

  /** @private */
  draw() {
    const { state, swap } = this;
    if (!state) return;
    const free = state.seats.indexOf(null);
    for (const list of document.querySelectorAll(".roster")) {
      const hadFocus = list.contains(document.activeElement);
      const rows = this.rows(state);
      if (this.isHost && free >= 0 && !swap.isOn) {
        const offered = Object.entries(botLevels()).filter(([level]) => config.levels.includes(level));
        const adders = offered.map(([level, name]) =>
          button("button add-bot", `+ ${name}`, () => this.send({ type: "add_bot", seat: free, level })),
        );
        rows.push(element("li", "", ...adders));
      }
      if (swap.isAllowed) rows.push(swap.footer());
      list.replaceChildren(...rows);
      if (hadFocus) [...list.querySelectorAll("button")].pop()?.focus();
    }
  }

  /**
   * Grouped by side where a game has partners, and otherwise in the order of play.
   * @private
   * @param {State} state
   */
  rows(state) {
    /** @type {number[][]} */
    const sides = config.sides;
    const row = (/** @type {number} */ index) => this.row(state, index);
    if (!sides.length)
      return state.seats.flatMap((each, index) => (each || this.swap.isOn ? row(index) : []));
    return sides.flatMap((side) => [
      element("li", "partners", side.includes(config.seat) ? _("Your side") : _("The other side")),
      ...side.map(row),
    ]);
  }

  /**
   * @private
   * @param {State} state
   * @param {number} index
   */
  row({ seat: own, seats, playing }, index) {
    const [seat, isPlaying] = [seats[index], playing.includes(index)];
    const row = seat
      ? element("li", "", emblem(seat.avatar), about(seat, this.host, isPlaying))
      : element("li", "", element("span", "emblem vacant"), element("span", "who soft", _("Empty seat")));
    if (this.swap.isOn) row.append(...this.swap.controls(seat, index));
    else if (!seat && own !== null && this.swap.isSelfService) row.append(this.swap.sitHere(own, index));
    else if (seat && this.isHost && index !== own) row.append(...this.controls(seat, index, isPlaying));
    return row;
  }

  /**
   * @private
   * @param {Seat} seat
   * @param {number} index
   * @param {boolean} isPlaying
   */
  controls(seat, index, isPlaying) {
    // Only a person is removed or made host by number.
    const user = /** @type {number} */ (seat.user);
    const name = playerName(seat);
    const remove = button("button", _("Remove"), () => {
      if (seat.bot) return this.send({ type: "remove_bot", seat: index });
      confirmFirst(
        _("Remove %(name)s?", { name }),
        _("They cannot come back to this room. Their points stay on the score card."),
        _("Remove"),
        () => this.send({ type: "remove", user }),
      );
    });
    remove.disabled = isPlaying;
    if (seat.bot || seat.fled || seat.left) return [remove];
    const handOver = button("button", _("Make host"), () =>
      confirmFirst(
        _("Make %(name)s the host?", { name }),
        _("Only the host adds bots and removes players."),
        _("Make host"),
        () => this.send({ type: "hand_over", user }),
      ),
    );
    return [handOver, remove];
  }
}

/**
 * @param {Seat} seat
 * @param {number | null} host
 * @param {boolean} isPlaying
 */
function about(seat, host, isPlaying) {
  const waiting = seat.sitting_out ? _("Sitting out") : _("Not ready");
  const marks = element(
    "span",
    "marks",
    !seat.bot && seat.user === host && element("span", "badge accent", _("Host")),
    seat.level ? element("span", "badge", botLevels()[seat.level]) : null,
    seat.stand_in && element("span", "badge", _("Stand-in")),
    seat.ready && !seat.stand_in && element("span", "badge ready", `✓ ${_("Ready")}`),
    !seat.ready && !isPlaying && element("span", "soft", waiting),
    Boolean(seat.left) && element("span", "badge", _("Has left")),
    seat.away && !seat.left && element("span", "badge", _("Away")),
    seat.fled && element("span", "badge", _("Fled")),
  );
  return element("span", "who", element("span", "name", seat.level ? seat.name : playerName(seat)), marks);
}
