/**
 * The table page between hands: the result sheet, getting ready and waiting.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { GameScript, State } from "./types.js"
 */
import { BuyIn } from "./buy-in.js";
import { config } from "./config.js";
import { byId, write } from "./dom.js";
import { Earnings } from "./earnings.js";
import { toast } from "./notices.js";
import { ResultOverlay } from "./result-overlay.js";
import { resultSheet } from "./sheet.js";
import { _ } from "./words.js";

/** Where stacks last, hands follow one another without a tap. */
const NEXT_HAND_MS = 6000;

/** What happens between a player's hands: the result sheet, getting ready, and waiting for the others. */
export class Interval {
  /**
   * @param {GameScript} game
   * @param {number} seat
   * @param {(frame: ClientFrame) => void} send
   */
  constructor(game, seat, send) {
    this.game = game;
    this.seat = seat;
    this.send = send;
    this.buyIn = config.buy_in ? new BuyIn() : null;
    const isFreezeout = config.terms.cued === "freezeout";
    this.hasStacks = Boolean(this.buyIn) || isFreezeout;
    /** @type {State | null} */
    this.state = null;
    /** @type {string | null} The hand whose result is on the sheet. */
    this.accounted = null;
    this.sheet = new ResultOverlay(true);
    this.earnings = new Earnings();
    this.nextHand = 0;
    // A room waits for a tap before its first hand, since its host may be away sharing the link.
    // So does a buy-in for beans.
    this.wantsToPlay =
      isFreezeout ||
      ["practice", "tournament"].includes(config.terms.kind) ||
      (config.terms.kind === "match" && !this.buyIn);

    for (const id of ["ready", "again"]) byId(id).addEventListener("click", () => this.playOn());
    byId("fold").addEventListener("click", () => clearTimeout(this.nextHand));
    if (this.buyIn) this.listenForBuyIn(this.buyIn);
    if (this.hasStacks) byId("sit-out").addEventListener("click", () => this.toggleSittingOut());
    /** @type {import("./room/panel.js").RoomPanel | null} */
    this.room = null;
    if (document.getElementById("room-panel")) void this.loadRoom();
  }

  /** @param {State} state */
  update(state) {
    const wasReady = this.own?.ready;
    // A new match: the last was won, or it began again for a new player.
    if (this.state?.match?.played && state.match?.played === 0) toast(_("A new match begins."));
    this.state = state;
    // Somebody whom a deal passes over, as they wait for their blind, wants the next. Once a room's seats have
    // changed, though, its players say for themselves whether they are still ready.
    if (wasReady && this.own && !this.own.ready && (state.playing.length || state.room))
      this.wantsToPlay = state.playing.length > 0;
    if (state.playing.includes(this.seat) || this.own?.sitting_out) this.wantsToPlay = false;
    if (state.playing.includes(this.seat)) this.buyIn?.dealtIn();
    if (state.result && state.hand !== this.accounted && state.seat !== null) this.fillSheet(state);
    if (this.wantsToPlay) this.playOn();
    this.show();
    this.room?.update(state);
  }

  /** @param {string} type Of a frame that the player asked for, and that will never be sent. */
  giveUp(type) {
    if (type === "rematch" && this.room) this.room.wantsRematch = false;
    if (type === "ready") this.wantsToPlay = false;
    this.show();
  }

  /** @param {number} beans The viewer's own. */
  showBeans(beans) {
    this.buyIn?.showBeans(beans);
    this.show();
  }

  /** @private */
  async loadRoom() {
    const { RoomPanel } = await import("./room/panel.js");
    this.room = new RoomPanel(this.send, () => this.playOn());
    if (this.state) this.room.update(this.state);
  }

  /** @private */
  get own() {
    return this.state?.seat === this.seat ? this.state.seats[this.seat] : null;
  }

  /**
   * @private
   * @param {BuyIn} buyIn
   */
  listenForBuyIn(buyIn) {
    buyIn.form.addEventListener("submit", (event) => {
      event.preventDefault();
      byId("ready").click();
    });
    for (const control of document.querySelectorAll(".top-up")) {
      control.addEventListener("click", () => {
        clearTimeout(this.nextHand);
        buyIn.open(this.own?.stack ?? 0);
        this.show();
      });
    }
    byId("buy-in-cancel").addEventListener("click", () => {
      buyIn.close();
      this.show();
    });
  }

  /** @private */
  toggleSittingOut() {
    const playing = this.state?.playing.includes(this.seat);
    if (this.own?.sitting_out && !playing) return this.playOn();
    this.wantsToPlay = false;
    this.send({ type: "sit_out", on: !this.own?.sitting_out });
  }

  /**
   * @private
   * @param {State} state
   */
  fillSheet({ hand, view, result, events }) {
    if (!result?.players[this.seat]) return;
    this.accounted = hand;
    this.wantsToPlay = false;
    const goesOn = result.by_match || config.terms.kind === "tournament" ? _("Next hand") : _("Again");
    write(byId("again"), result.match ? _("New match") : goesOn);
    document.getElementById("change-table")?.toggleAttribute("hidden", result.by_match?.stakes === "held");
    for (const link of document.querySelectorAll(".to-review")) {
      link.setAttribute("href", `/hands/${hand}/review/`);
      if (link.closest("#sheet")) link.toggleAttribute("hidden", result.void);
    }
    // A newcomer needs time over the result, even where hands follow one another.
    const followsOn = this.hasStacks && !config.terms.guided;
    const isQuick = followsOn || (Boolean(this.game.isQuick) && !config.terms.guided);
    this.sheet.fill(resultSheet(this.game, view, result, this.seat), isQuick);
    if (events.length) this.sheet.linger();
    void this.earnings.show(result.void ? null : hand);
    if (followsOn) {
      clearTimeout(this.nextHand);
      this.nextHand = setTimeout(
        () => this.own?.stack && !this.own.sitting_out && this.playOn(),
        NEXT_HAND_MS,
      );
    }
  }

  /** @private */
  playOn() {
    const { state, own, buyIn } = this;
    if (!state || state.playing.includes(this.seat) || state.room?.ending) return;
    clearTimeout(this.nextHand);
    if (!own || (config.terms.kind === "match" && state.seats.filter(Boolean).length < config.needed)) {
      // This table is over, so look for another like it.
      this.wantsToPlay = false;
      /** @type {HTMLFormElement} */ (byId("new-table")).submit();
    } else if (buyIn?.isOpen) {
      if (buyIn.objection) return toast(buyIn.objection);
      // Sent once only, as the amount may be refused.
      this.send({ type: "ready", entropy: entropy(), ...buyIn.choices() });
    } else if (buyIn && !own.stack && (state.result || own.sitting_out)) {
      buyIn.open(0);
      this.show();
    } else {
      this.wantsToPlay = true;
      if (!own.ready) this.send({ type: "ready", entropy: entropy(), ...buyIn?.choices() });
    }
  }

  /** @private */
  show() {
    const { state, own, buyIn } = this;
    if (!state) return;
    const playing = state.playing.includes(this.seat);
    const ready = Boolean(own?.ready) || this.wantsToPlay;
    const hasResult = Boolean(state.result) && state.hand === this.accounted;
    if (ready || playing || !own) buyIn?.close();
    else if (!own.stack && !hasResult && !own.sitting_out) buyIn?.open(0);

    const onSheet = hasResult && !own?.ready && !own?.sitting_out && !buyIn?.isOpen;
    this.sheet.show(onSheet);

    const waiting = byId("waiting");
    const alone = state.seats.filter((each) => each && !each.sitting_out).length < config.needed;
    waiting.hidden = !own || onSheet || playing;
    // With something to watch and nothing to decide, the card shrinks out of the way.
    waiting.classList.toggle("folded", Boolean(state.view) && !alone && !state.maintenance && !buyIn?.isOpen);
    byId("ready").hidden = ready;
    byId("waiting-for").textContent = this.status(state, alone, ready);
    document.getElementById("invite")?.toggleAttribute("hidden", !state.seats.includes(null));
    if (this.hasStacks) byId("sit-out").setAttribute("aria-pressed", String(Boolean(own?.sitting_out)));
    if (buyIn) {
      byId("wishes").hidden = !buyIn.isOpen && !own?.sitting_out;
      for (const node of document.querySelectorAll(".top-up"))
        node.toggleAttribute("hidden", ready || buyIn.isOpen || !buyIn.canAddTo(own?.stack ?? 0));
      // A newcomer with no chips has nothing to go back to.
      byId("buy-in-cancel").hidden = !buyIn.isOpen || !(own?.stack || hasResult || own?.sitting_out);
    }
  }

  /**
   * @private
   * @param {State} state
   * @param {boolean} alone
   * @param {boolean} ready
   */
  status({ playing, seats, room, maintenance }, alone, ready) {
    if (room?.ending)
      return room.played === room.hands ? _("Every hand has been played.") : _("The score card is final.");
    if (maintenance)
      return _("The hall is under maintenance. Your seat is kept, and play goes on when it ends.");
    if (this.own?.sitting_out)
      return this.buyIn ? _("You are sitting out.") : _("You post the blinds and fold until you are ready.");
    if (playing.length) return _("You can join from the next hand.");
    if (alone) return _("Waiting for a player to join…");
    if (seats.every((each) => !each || each.ready || each.sitting_out)) return _("Shuffling…");
    return ready ? _("Waiting for everyone to be ready…") : _("Ready when you are.");
  }
}

/** The player's own share in the shuffle. Unlike the rest of `crypto`, this works on plain HTTP. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
