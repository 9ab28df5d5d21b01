/**
 * The seats' name plates, with portraits, badges and countdowns. Each game's script places them.
 * @import { Clock, PublicSeat as Seat } from "@server/games/tables/engine"
 * @import { State } from "./types.js"
 */
import { element, emblem } from "./dom.js";
import { prefersStillness } from "./preferences.js";
import { play } from "./sound.js";
import { _, botLevels, grouped, playerName, signed } from "./words.js";

const HURRY_SECONDS = 5;

/** One seat's portrait, name, labels and countdown. */
class Plate {
  constructor() {
    this.avatar = element("div");
    this.seconds = element("div", "seconds");
    this.seconds.setAttribute("role", "timer");
    this.portrait = element("div", "portrait", this.avatar, this.seconds);
    this.name = element("div", "name");
    this.badges = element("div", "badges");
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
    this.name.textContent = seat ? playerName(seat) : _("Empty seat");
    this.root.classList.toggle("away", Boolean(seat?.away || seat?.fled || seat?.left));
    this.badges.replaceChildren();
    if (!seat) return;
    const labels = [
      seat.level && botLevels()[seat.level],
      seat.away && !seat.fled && !seat.left && _("Away"),
      (seat.fled || seat.left) && (isExcused || seat.left ? _("Has left") : _("Fled")),
      seat.autoplay && _("Autoplay"),
      seat.sitting_out && _("Sitting out"),
      seat.ready && !seat.bot && _("Ready"),
    ];
    this.badges.append(
      beans === null
        ? element("span", "figure", _("%(points)s pts", { points: signed(seat.score) }))
        : element("span", "figure beans", emblem("bean"), ` ${grouped(beans)}`),
      ...roles.map((role) => element("span", "badge accent", role)),
      ...labels.flatMap((label) => (label ? element("span", "badge", label) : [])),
    );
  }

  /**
   * @param {number | null} seconds Null when this seat is not on the clock.
   * @param {number} fraction
   */
  count(seconds, fraction) {
    this.seconds.toggleAttribute("hidden", seconds === null);
    // The portrait has room for two digits, so a longer clock shows minutes.
    const left = seconds !== null && seconds > 99 ? `${Math.ceil(seconds / 60)}′` : String(seconds);
    if (this.seconds.textContent !== left) this.seconds.textContent = left;
    this.portrait.style.setProperty("--left", String(seconds === null ? 0 : fraction));
    this.root.classList.toggle("hurry", seconds !== null && seconds <= HURRY_SECONDS);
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
    this.until = 0;
    this.lastCue = 0;
    setInterval(() => this.tick(), 100);
  }

  /** A spectator's table is drawn from one player's side, but nothing on it is theirs. */
  get watching() {
    return this.own === null;
  }

  /** @param {State} state */
  update({ seats, clock }) {
    this.seats = seats;
    this.clock = clock;
    // Counted from the frame's arrival: the phone's own time of day may be wrong.
    this.until = performance.now() + (clock?.ms_left ?? 0);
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

  /** @private */
  tick() {
    const ms = Math.max(this.until - performance.now(), 0);
    const seconds = Math.ceil(ms / 1000);
    const left = prefersStillness() ? seconds * 1000 : ms;
    const running = this.clock?.seats ?? [];
    this.plates.forEach((plate, index) =>
      plate.count(running.includes(index) ? seconds : null, left / (this.clock?.ms ?? 1)),
    );
    const isOwnTurn = this.own !== null && running.includes(this.own);
    if (isOwnTurn && seconds && seconds <= HURRY_SECONDS && seconds !== this.lastCue) play("tick");
    this.lastCue = seconds;
  }
}
