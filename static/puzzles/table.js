/**
 * Draws a puzzle's steps with the game's own table script, as the frames that a live table would send.
 * @import { Step } from "@server/lobby/puzzles"
 * @import { GameScript, Json, State } from "../kit/types.js"
 */
import { ActionBar } from "../kit/actions.js";
import { config } from "../kit/config.js";
import { byId } from "../kit/dom.js";
import { Seats } from "../kit/seats.js";
import { speakFor } from "../kit/voice/voices.js";

const SOLVER = 0;
const SEATED = {
  user: null,
  fled: false,
  stand_in: false,
  ready: false,
  away: false,
  autoplay: false,
  left: false,
  sitting_out: false,
  score: 0,
  stack: 0,
};

export class PuzzleTable {
  /**
   * @param {GameScript} game
   * @param {(action: Json) => void} onAct
   */
  constructor(game, onAct) {
    const idle = () => {};
    this.board = byId("board");
    this.seats = new Seats(config.players.length, SOLVER);
    this.actions = new ActionBar(idle);
    this.frames = 0;
    this.timer = 0;
    this.isAsking = false;
    this.draw = game.mount(this.board, {
      seat: SOLVER,
      seats: this.seats,
      actions: this.actions,
      act: (action) => this.isAsking && onAct(action),
      interject: idle,
    });
  }

  /**
   * Show steps one after another, in place of any that are still to come.
   * @param {Step[]} steps
   * @param {{ms?: number, choices?: Json | null, then?: () => void}} manner The choices come with the last.
   */
  play([step, ...rest], manner = {}) {
    clearTimeout(this.timer);
    this.show(step, rest.length ? null : (manner.choices ?? null));
    if (rest.length) this.timer = setTimeout(() => this.play(rest, manner), manner.ms);
    else manner.then?.();
  }

  /** @param {string[]} marks Points of a board, or cards and tiles in a hand. */
  mark(marks) {
    const nodes = /** @type {NodeListOf<HTMLElement>} */ (this.board.querySelectorAll(".point, .piece"));
    for (const node of nodes) {
      const { point, face, zone } = node.dataset;
      const name = point ?? (zone?.endsWith("-hand") ? face : "");
      node.toggleAttribute("data-hinted", marks.includes(name ?? ""));
    }
  }

  /**
   * @private
   * @param {Step} step
   * @param {Json | null} choices
   */
  show({ view, events, on_clock }, choices) {
    this.frames += 1;
    /** @type {State} */
    const state = {
      type: "state",
      seq: this.frames,
      commitment: "",
      hand: location.pathname,
      seat: SOLVER,
      view,
      events,
      prompt: choices && { ...choices, id: this.frames, ms_left: 0, default: {} },
      match: null,
      room: null,
      excused: [],
      maintenance: false,
      result: null,
      playing: [...this.seats.plates.keys()],
      seats: config.players.map((/** @type {Json} */ player) => ({ ...SEATED, ...player })),
      clock: on_clock.length ? { seats: on_clock, ms_left: 0, ms: 1 } : null,
    };
    this.isAsking = Boolean(choices);
    this.actions.prompt = state.prompt?.id;
    // Nobody is timed, so a ring marks whose turn it is.
    this.seats.update({ ...state, clock: null });
    const mover = on_clock.length === 1 ? on_clock[0] : null;
    this.seats.plates.forEach(({ root }, seat) => root.classList.toggle("to-move", seat === mover));
    this.draw(state);
    speakFor(state);
  }
}
