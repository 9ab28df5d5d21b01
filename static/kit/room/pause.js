/**
 * Pausing a room: the request, and the cover over the paused table. Players' and spectators' pages mount it.
 * @import { ClientFrame } from "@server/games/tables/live"
 * @import { RoomPause } from "@server/games/tables/engine"
 * @import { State } from "../types.js"
 */
import { byId, write } from "../dom.js";
import { toast } from "../notices.js";
import { play } from "../sound.js";
import { _, listed } from "../words.js";
import { Countdown } from "./countdown.js";

export class Pausing {
  /** @param {(frame: ClientFrame) => void} send */
  constructor(send) {
    /** Whether there is a request that this player has not answered. */
    this.isAsking = false;
    this.isOn = false;
    this.countdown = new Countdown(document.querySelectorAll(".pause-left"));
    /** @type {[string, ClientFrame][]} */
    const controls = [
      [".ask-pause", { type: "pause" }],
      ["#pause-yes", { type: "pause", agree: true }],
      ["#pause-no", { type: "pause", agree: false }],
      ["#unpause", { type: "unpause" }],
    ];
    for (const [selector, frame] of controls)
      for (const node of document.querySelectorAll(selector))
        node.addEventListener("click", () => send(frame));
  }

  /** @param {State} state */
  update(state) {
    const { room, seat, playing } = state;
    const pause = room?.pause ?? null;
    const mayAsk = room && !pause && !room.ending && (playing.length || room.played) && seat !== null;
    for (const node of document.querySelectorAll(".ask-pause")) node.toggleAttribute("hidden", !mayAsk);
    this.countdown.set(pause?.ms_left ?? 0);
    this.showRequest(state, pause && !pause.on && seat !== null ? pause : null);
    this.showCover(state, pause?.on ? pause : null);
    tellOfEnd(state);
  }

  /**
   * @private
   * @param {State} state
   * @param {RoomPause | null} request
   */
  showRequest({ seat, seats }, request) {
    const own = seat === null ? null : seats[seat]?.user;
    const wasAsking = this.isAsking;
    this.isAsking = Boolean(request && own && !request.agreed.includes(own));
    byId("pause-request").hidden = !request;
    if (!request) return write(byId("pause-question"), "");
    if (this.isAsking && !wasAsking) play("prompt");
    const silent = seats.flatMap((each) =>
      each?.user && !(each.away || each.fled || each.left || request.agreed.includes(each.user))
        ? each.name
        : [],
    );
    const question = this.isAsking
      ? _("%(name)s asks for a pause.", { name: askerOf(request, seats) })
      : _("A pause needs the consent of %(names)s.", { names: listed(silent) });
    write(byId("pause-question"), question);
    write(byId("pause-no"), this.isAsking ? _("Play on") : _("Cancel"));
    byId("pause-yes").hidden = !this.isAsking;
  }

  /**
   * @private
   * @param {State} state
   * @param {RoomPause | null} pause
   */
  showCover({ seats }, pause) {
    const isNew = Boolean(pause) && !this.isOn;
    this.isOn = Boolean(pause);
    byId("paused").hidden = !pause;
    if (!pause) return;
    const name = askerOf(pause, seats);
    const away = seats.flatMap((each) => (each?.away ? each.name : []));
    write(byId("paused-by"), name && _("%(name)s asked for this pause.", { name }));
    write(byId("paused-away"), away.length ? _("Away just now: %(names)s", { names: listed(away) }) : "");
    if (isNew) byId("paused").focus();
  }
}

/**
 * @param {RoomPause} pause
 * @param {State["seats"]} seats
 */
const askerOf = ({ agreed }, seats) => seats.find((each) => each?.user === agreed[0])?.name ?? "";

/** @param {State} state */
function tellOfEnd({ events, seats, seat: own }) {
  for (const { type, seat } of events) {
    const name = seats[seat]?.name ?? "";
    if (type === "unpaused") {
      play("prompt");
      toast(
        seat === null || seat === own ? _("Play goes on.") : _("%(name)s has ended the pause.", { name }),
      );
    } else if (type === "pause_refused" && own !== null && seat !== own)
      toast(
        seat === null ? _("Not everybody agreed to a pause.") : _("%(name)s wants to play on.", { name }),
      );
  }
}
