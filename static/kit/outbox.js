/**
 * The queue of frames that the server has not confirmed yet. The table's socket fills and empties it.
 * @import { Ack, ClientFrame, ErrorFrame, Pong } from "@server/games/tables/live"
 * @import { State } from "./types.js"
 *
 * @typedef {object} Letter
 * @property {ClientFrame} frame
 * @property {string} situation The table as it was, as far as this frame is about it.
 * @property {boolean} hasGone Over some connection, so it may have arrived and cannot be called back.
 */

export class Outbox {
  /** @param {(frame: ClientFrame) => boolean} send */
  constructor(send) {
    this.send = send;
    /** @type {Map<string, Letter>} The latest of each type of frame, oldest first. */
    this.letters = new Map();
    /** @type {State | null} */
    this.state = null;
    /** @type {(dropped: Letter[]) => void} Called after any change, with those that will never be sent. */
    this.changed = () => {};
  }

  /** @param {ClientFrame} frame */
  post(frame) {
    if (!this.state || (frame.type === "act" && this.letters.get("act")?.hasGone)) return;
    const situation = situationFor(frame, this.state);
    this.letters.delete(frame.type);
    this.letters.set(frame.type, { frame, situation, hasGone: this.send(frame) });
    this.changed([]);
  }

  /**
   * Call back those that have not gone.
   * @param {string[]} [types] All, unless given.
   */
  withdraw(types) {
    this.drop(({ frame, hasGone }) => !hasGone && (types?.includes(frame.type) ?? true));
  }

  /**
   * @param {State} state
   * @param {boolean} isNewConnection
   */
  update(state, isNewConnection) {
    this.state = state;
    this.drop(({ frame, situation }) => state.seat === null || situation !== situationFor(frame, state));
    if (!isNewConnection) return;
    for (const letter of this.letters.values()) letter.hasGone = this.send(letter.frame) || letter.hasGone;
    this.changed([]);
  }

  /**
   * An action has its own answer. Frames arrive in order, so a pong vouches for the others.
   * @param {Ack | ErrorFrame | Pong} answer
   */
  hear(answer) {
    const prompt = "prompt" in answer ? answer.prompt : null;
    this.drop(({ frame }) => (frame.type === "act" ? frame.prompt === prompt : answer.type === "pong"));
  }

  /**
   * @private
   * @param {(letter: Letter) => boolean} isOver
   */
  drop(isOver) {
    const over = [...this.letters.values()].filter(isOver);
    for (const { frame } of over) this.letters.delete(frame.type);
    if (over.length) this.changed(over.filter(({ hasGone }) => !hasGone));
  }
}

/**
 * A frame is sent late, or again, only while this stays the same.
 * @param {ClientFrame} frame
 * @param {State} state
 */
function situationFor(frame, { hand, prompt, playing, seats, room }) {
  const { type } = frame;
  /** @type {Record<string, unknown>} */
  const about = {
    act: prompt?.id ?? null,
    interject: [hand, playing],
    autoplay: [hand, playing],
    ready: hand,
    sit_out: null,
    // The warning that was given was about this hand.
    leave: "flee" in frame && frame.flee === false ? null : hand,
    vote: room?.vote?.agreed[0] ?? null,
    pause: room?.pause?.agreed[0] ?? null,
    unpause: room?.pause?.on ?? null,
  };
  const occupants = seats.map((each) => each && [each.user, each.level]);
  return JSON.stringify(type in about ? about[type] : [occupants, room?.host, room?.card, room?.ending]);
}
