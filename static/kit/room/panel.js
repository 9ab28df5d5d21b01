/**
 * A private room's panel on the table page. `Interval` mounts it.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { Room } from "@server/games/tables/engine"
 * @import { State } from "../types.js"
 */
import { config } from "../config.js";
import { byId } from "../dom.js";
import { _ } from "../words.js";
import { AbsenceBar } from "./absence.js";
import { confirmFirst } from "./confirm.js";
import { Pausing } from "./pause.js";
import { Progress } from "./progress.js";
import { Roster } from "./roster.js";
import { VoteBar } from "./vote.js";

/** What a private room adds to its table: the panel with its card and players, and whatever it waits for. */
export class RoomPanel {
  /**
   * @param {(frame: ClientFrame) => void} send
   * @param {() => void} getReady
   */
  constructor(send, getReady) {
    this.getReady = getReady;
    this.dialog = /** @type {HTMLDialogElement} */ (byId("room-panel"));
    this.roster = new Roster(send);
    this.vote = new VoteBar(send);
    this.pausing = new Pausing(send);
    this.absence = new AbsenceBar();
    this.progress = new Progress();
    /** @type {Room | null} */
    this.room = null;
    /** @type {Room | null} Kept until this player moves on, though another may have begun the rematch. */
    this.final = null;
    this.wantsRematch = false;
    /** @type {string | null} */
    this.hand = null;
    /** Which card the panel holds, and how far it had got. */
    this.fetched = "";

    for (const control of document.querySelectorAll("#show-room, .final-scores")) {
      control.addEventListener("click", () => this.open());
    }
    this.dialog.addEventListener("click", (event) => event.target === this.dialog && this.dialog.close());
    for (const control of document.querySelectorAll(".rematch")) {
      control.addEventListener("click", () => {
        if (!this.room?.ending) return this.moveOn();
        this.wantsRematch = true;
        send({ type: "rematch" });
      });
    }
    byId("ask-pause").addEventListener("click", () => this.dialog.close());
    byId("dissolve").addEventListener("click", () =>
      confirmFirst(
        _("Ask to dissolve the room?"),
        _(
          "One refusal keeps it open. Whoever has not answered in 60 seconds agrees. An unfinished hand does not count.",
        ),
        _("Call a vote"),
        () => {
          send({ type: "dissolve" });
          this.dialog.close();
        },
      ),
    );
  }

  /** @param {State} state */
  update(state) {
    const { room, seat, playing } = state;
    if (!room) return;
    const [wasAsked, wasAskedToPause] = [this.vote.isAsking, this.pausing.isAsking];
    this.room = room;
    if (room.ending === "finished") this.final = room;
    else if (playing.length || room.played) this.final = null;
    this.roster.update(state, room);
    this.vote.update(state, room);
    this.pausing.update(state);
    this.absence.update(state);
    this.progress.update(state, this.final ?? room);
    this.showFinal();

    if (seat === null) return this.dismiss(state);
    if (this.wantsRematch && !room.ending) this.moveOn();
    // The panel would hide a question, which silence would answer, or a hand that has just been dealt.
    const isDealt = playing.includes(seat) && state.hand !== this.hand;
    this.hand = state.hand;
    const isNewQuestion = (this.vote.isAsking && !wasAsked) || (this.pausing.isAsking && !wasAskedToPause);
    if (isDealt || isNewQuestion) this.dialog.close();
    if (this.dialog.open) void this.fetchCard();
  }

  /** @private */
  open() {
    if (!this.dialog.open) this.dialog.showModal();
    void this.fetchCard();
  }

  /** @private */
  moveOn() {
    this.final = null;
    this.wantsRematch = false;
    this.showFinal();
    this.getReady();
  }

  /** @private */
  showFinal() {
    document.body.classList.toggle("card-finished", Boolean(this.final));
    const hasBegun = Boolean(this.final) && !this.room?.ending;
    for (const node of document.querySelectorAll(".rematch")) {
      node.toggleAttribute("hidden", !this.final);
      node.textContent = hasBegun ? _("Join the rematch") : _("Rematch");
    }
    for (const node of document.querySelectorAll(".rematch-news")) node.toggleAttribute("hidden", !hasBegun);
  }

  /**
   * @private
   * @param {State} state
   */
  dismiss({ events }) {
    const { owner } = config.terms;
    /** @type {Record<string, string>} */
    const reasons = {
      dissolved: owner ? _("The room was dissolved.") : _("The room was dissolved by a vote."),
      idle: _("The room closed after 30 minutes without play."),
      removed: owner ? _("You are no longer at this table.") : _("The host has removed you from the room."),
    };
    const why = reasons[events.find((event) => event.type === "unseated")?.reason];
    document.body.classList.add("out-of-room");
    if (!why) return this.dialog.close();
    byId("room-notice").textContent = why;
    byId("room-notice").hidden = false;
    this.open();
  }

  /** @private */
  async fetchCard() {
    const { card, played, ending } = this.final ?? this.room ?? {};
    const wanted = `${card} ${played} ${ending}`;
    if (wanted === this.fetched) return;
    this.fetched = wanted;
    if (!card) return byId("room-card").replaceChildren();
    const reply = await fetch(`/score-cards/${card}/?part`, { redirect: "error" }).catch(() => null);
    const markup = reply?.ok && (await reply.text().catch(() => ""));
    if (wanted !== this.fetched) return;
    // The hall's own template, in which whatever a player typed is escaped.
    if (markup) byId("room-card").innerHTML = markup;
    else if (reply?.status === 404) byId("room-card").replaceChildren();
    else {
      this.fetched = "";
      byId("room-card").textContent = _("Not connected. Please try again.");
    }
  }
}
