/** @import { ClientFrame } from "@server/games/tables/live" */
/** @import { Room } from "@server/games/tables/engine" */
/** @import { State } from "../types.js" */
import { byId, write } from "../dom.js";
import { toast } from "../notices.js";
import { _ } from "../words.js";

/** The vote to dissolve. It is a bar rather than a dialog, since the hand and its clocks go on. */
export class VoteBar {
  /** @param {(frame: ClientFrame) => void} send */
  constructor(send) {
    /** Whether there is a vote that this player has not answered. */
    this.isAsking = false;
    this.until = 0;
    this.tally = { agreed: 0, voters: 0 };
    byId("vote-yes").addEventListener("click", () => send({ type: "vote", agree: true }));
    byId("vote-no").addEventListener("click", () => send({ type: "vote", agree: false }));
    setInterval(() => byId("vote").hidden || this.count(), 250);
  }

  /**
   * @param {State} state
   * @param {Room} room
   */
  update({ seat, seats, events }, { vote }) {
    const refusal = events.find((event) => event.type === "vote_refused");
    if (refusal) toast(_("%(name)s wants to play on.", { name: seats[refusal.seat]?.name ?? "" }));
    const own = seat === null ? null : seats[seat]?.user;
    this.isAsking = Boolean(vote && own && !vote.agreed.includes(own));
    byId("vote").hidden = !vote || !own;
    if (!vote) return;

    const voters = seats.filter((each) => each && !each.bot && !each.fled && !each.left);
    const name = voters.find((each) => each?.user === vote.agreed[0])?.name ?? "";
    const question = _("%(name)s asks to dissolve the room.", { name });
    write(byId("vote-question"), question);
    byId("vote-yes").hidden = !this.isAsking;
    const agreed = voters.filter((each) => vote.agreed.includes(each?.user ?? 0));
    this.tally = { agreed: agreed.length, voters: voters.length };
    this.until = performance.now() + vote.ms_left;
    this.count();
  }

  /** @private */
  count() {
    const seconds = Math.max(Math.ceil((this.until - performance.now()) / 1000), 0);
    byId("vote-count").textContent = _("%(agreed)s of %(voters)s agree. In %(seconds)s s, silence agrees.", {
      ...this.tally,
      seconds,
    });
  }
}
