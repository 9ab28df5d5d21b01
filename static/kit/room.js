/**
 * A private room's panel on the table page. `Interval` mounts it.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { Room } from "@server/games/tables/engine"
 * @import { State } from "./types.js"
 */
import { byId } from "./dom.js";
import { confirmFirst } from "./room-confirm.js";
import { Roster } from "./room-roster.js";
import { VoteBar } from "./room-vote.js";
import { _ } from "./words.js";

/** What a private room adds to its table: the panel with its score card, its players, and the vote. */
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
    const wasAsked = this.vote.isAsking;
    this.room = room;
    if (room.ending === "finished") this.final = room;
    else if (playing.length || room.played) this.final = null;
    this.roster.update(state, room);
    this.vote.update(state, room);
    this.showProgress(room, state);
    this.showFinal();

    if (seat === null) return this.dismiss(state);
    if (this.wantsRematch && !room.ending) this.moveOn();
    // The panel would hide a vote, in which silence is agreement, or a hand that has just been dealt.
    const isDealt = playing.includes(seat) && state.hand !== this.hand;
    this.hand = state.hand;
    if (isDealt || (this.vote.isAsking && !wasAsked)) this.dialog.close();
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
   * @param {Room} room
   * @param {State} state
   */
  showProgress(room, { playing }) {
    const { played, hands } = this.final ?? room;
    // Between hands it is still the one whose result is shown.
    const number = Math.max(played + Math.sign(playing.length), 1);
    const words = hands
      ? _("Hand %(number)s of %(hands)s", { number, hands })
      : _("Hand %(number)s", { number });
    byId("room-count").textContent = hands ? `${number}/${hands}` : String(number);
    for (const node of document.querySelectorAll(".room-progress")) node.textContent = words;
  }

  /**
   * @private
   * @param {State} state
   */
  dismiss({ events }) {
    /** @type {Record<string, string>} */
    const reasons = {
      dissolved: _("The room was dissolved by a vote."),
      idle: _("The room closed after 30 minutes without play."),
      removed: _("The host has removed you from the room."),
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
