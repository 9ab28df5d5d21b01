/**
 * The seats' name plates, with portraits, badges and countdowns. Each game's script places them.
 * @import { Clock, PublicSeat as Seat } from "@server/games/tables/engine"
 * @import { State } from "./types.js"
 */
import { config } from "./config.js";
import { element, emblem, write } from "./dom.js";
import { prefersStillness } from "./preferences.js";
import { play } from "./sound.js";
import { _, botLevels, grouped, minutesAndSeconds, playerName, signed } from "./words.js";

const HURRY_SECONDS = 5;

/**
 * The absent players whom a room waits for. It does not wait for a seat on autoplay, nor stop any clock if it is
 * set not to wait.
 * @param {State} state
 */
export function awaited({ room, seats, playing }) {
  return (room?.absent ?? []).filter(
    ({ seat, ms_left }) =>
      ms_left > 0 && !seats[seat]?.autoplay && (config.terms.wait_seconds || !playing.includes(seat)),
  );
}

/** One seat's portrait, name, labels and countdown. */
class Plate {
  constructor() {
    this.avatar = element("div");
    this.seconds = element("div", "seconds");
    this.seconds.setAttribute("role", "timer");
    this.portrait = element("div", "portrait", this.avatar, this.seconds);
    this.name = element("div", "name");
    this.badges = element("div", "badges");
    this.wait = element("span", "wait");
    this.wait.setAttribute("role", "timer");
    this.root = element("div", "plate", this.portrait, element("div", "about", this.name, this.badges));
  }

  /**
   * @param {Seat | null} seat
   * @param {string[]} roles
   * @param {number | null} beans
   * @param {boolean} isExcused
   */
  show(seat, roles, beans, isExcused) {
    if (this.avatar.dataset.shown !== (seat?.avatar ?? "")) {
      this.avatar.dataset.shown = seat?.avatar ?? "";
      this.avatar.replaceChildren(seat ? emblem(seat.avatar) : "");
    }
    // A level's badge says that this is a bot, and a plate has no room to say it twice.
    this.name.textContent = seat ? (seat.level ? seat.name : playerName(seat)) : _("Empty seat");
    this.root.classList.toggle("away", Boolean(seat?.away || seat?.fled || seat?.left));
    this.badges.replaceChildren();
    if (!seat) return;
    const labels = [
      seat.level && botLevels()[seat.level],
      (seat.fled || seat.left) && (isExcused || seat.left ? _("Has left") : _("Fled")),
      seat.autoplay && (seat.stand_in ? _("Stand-in") : _("Autoplay")),
      seat.sitting_out && _("Sitting out"),
      seat.ready && !seat.bot && !seat.stand_in && _("Ready"),
    ];
    this.badges.append(
      beans === null
        ? element("span", "figure", _("%(points)s pts", { points: signed(seat.score) }))
        : element("span", "figure beans", emblem("bean"), ` ${grouped(beans)}`),
      ...roles.map((role) => element("span", "badge accent", role)),
      ...(seat.away && !seat.fled && !seat.left ? [element("span", "badge", _("Away"), this.wait)] : []),
      ...labels.flatMap((label) => (label ? element("span", "badge", label) : [])),
    );
  }

  /** @param {number} ms How much longer the room waits for this player, or 0. */
  countWait(ms) {
    write(this.wait, ms ? ` ${minutesAndSeconds(ms)}` : "");
  }

  /**
   * @param {number | null} seconds Null when this seat is not on the clock.
   * @param {number} fraction
   * @param {boolean} isStopped
   */
  count(seconds, fraction, isStopped) {
    this.seconds.toggleAttribute("hidden", seconds === null);
    // The portrait has room for two digits, so a longer clock shows minutes.
    const left = seconds !== null && seconds > 99 ? `${Math.ceil(seconds / 60)}′` : String(seconds);
    write(this.seconds, left);
    this.portrait.style.setProperty("--left", String(seconds === null ? 0 : fraction));
    // A game may place the seconds away from the plate.
    for (const { classList } of [this.root, this.seconds]) {
      classList.toggle("hurry", seconds !== null && seconds <= HURRY_SECONDS && !isStopped);
      classList.toggle("stopped", isStopped);
    }
  }
}

export class Seats {
  /**
   * @param {number} count
   * @param {number | null} own Null for a spectator.
   */
  constructor(count, own) {
    this.plates = Array.from({ length: count }, () => new Plate());
    this.own = own;
    /** @type {(Seat | null)[]} */
    this.seats = [];
    /** @type {string[][]} */
    this.roles = [];
    /** @type {number[]} Those whose part in the hand is over, and who may leave without fleeing. */
    this.excused = [];
    /** @type {number | null} */
    this.beans = null;
    /** @type {Clock | null} */
    this.clock = null;
    /** The room is paused, and `clock` is as it stopped. */
    this.isStopped = false;
    /** @type {ReturnType<typeof awaited>} */
    this.awaited = [];
    this.heardAt = 0;
    this.lastCue = 0;
    setInterval(() => this.tick(), 100);
  }

  /** A spectator's table is drawn from one player's side, but nothing on it is theirs. */
  get watching() {
    return this.own === null;
  }

  /** What is left on the turn's clock. */
  get msLeft() {
    return this.leftOf(this.clock?.ms_left ?? 0);
  }

  /** @param {State} state */
  update(state) {
    const { seats, clock, room } = state;
    this.seats = seats;
    this.isStopped = Boolean(room?.pause?.on);
    this.clock = room?.pause?.clock ?? clock;
    this.awaited = awaited(state);
    this.heardAt = performance.now();
    this.draw();
    this.tick();
  }

  /** @param {string[][]} roles What the game calls each seat just now, such as dealer. */
  showRoles(roles) {
    this.roles = roles;
    this.draw();
  }

  /** @param {number} beans The viewer's own. */
  showBeans(beans) {
    this.beans = beans;
    this.draw();
  }

  /** @private */
  draw() {
    this.seats.forEach((seat, index) =>
      this.plates[index].show(
        seat,
        this.roles[index] ?? [],
        index === this.own ? this.beans : null,
        this.excused.includes(index),
      ),
    );
  }

  /**
   * Counted from the frame's arrival: the phone's own time of day may be wrong.
   * @private
   * @param {number} ms
   */
  leftOf(ms) {
    return this.isStopped ? ms : Math.max(ms - (performance.now() - this.heardAt), 0);
  }

  /** @private */
  tick() {
    const ms = this.msLeft;
    const seconds = Math.ceil(ms / 1000);
    const left = prefersStillness() ? seconds * 1000 : ms;
    const running = this.clock?.seats ?? [];
    const waits = new Map(this.awaited.map(({ seat, ms_left }) => [seat, this.leftOf(ms_left)]));
    // While the table waits for somebody, a clock that has run out decides nothing.
    const isHeldUp = running.some((seat) => waits.get(seat));
    this.plates.forEach((plate, index) => {
      const wait = waits.get(index) ?? 0;
      const isCounting = running.includes(index) && !wait && (ms > 0 || !isHeldUp);
      plate.countWait(wait);
      plate.count(isCounting ? seconds : null, left / (this.clock?.ms ?? 1), this.isStopped);
    });
    const isOwnTurn = this.own !== null && running.includes(this.own) && !this.isStopped;
    if (isOwnTurn && seconds && seconds <= HURRY_SECONDS && seconds !== this.lastCue) play("tick");
    this.lastCue = seconds;
  }
}
