/**
 * A finished hand, drawn by the game's own script from recorded steps. Nobody is ever prompted.
 * @import { GameScript, Json, Result, State } from "./types.js"
 */
import { config, loadGame } from "./config.js";
import { byId } from "./dom.js";
import { mountExports } from "./exports.js";
import { mountOnlooker } from "./onlooker.js";
import { mountPreferences } from "./rail.js";
import { ResultOverlay } from "./result-overlay.js";
import { Seats } from "./seats.js";
import { NO_SEAT, resultSheet } from "./sheet.js";
import { Transport } from "./transport.js";

const DEAL_MS = 2800;
const STEP_MS = 1100;
const UNSEEN_STEP_MS = 100;

/** @type {{view: any, events: Json[], on_clock: number[]}[]} */
const steps = config.steps;
/** @type {Result} */
const result = config.result;
const last = steps.length - 1;
/** An imported record may give no result. */
const end = config.unfinished ? -1 : last;
/** A spectator looks on from behind the first player. @type {number} */
const seat = config.seat ?? result.players.findIndex(Boolean);
/** From another player's seat, or through a link, nobody is "you". @type {number | null} */
const own = config.is_own ? seat : null;

/**
 * The frame that a table would have sent.
 * @param {number} step
 * @param {boolean} withEvents Without them a game draws the view and plays no effects, as after a reload.
 * @returns {State}
 */
function frameAt(step, withEvents) {
  const { view, events, on_clock } = steps[step];
  const isOver = step === end;
  const flights = steps
    .slice(0, step + 1)
    .flatMap((each) => each.events.filter(({ type }) => type === "fled"));
  const idle = {
    user: null,
    stand_in: false,
    ready: false,
    away: false,
    autoplay: false,
    left: false,
    sitting_out: false,
    stack: 0,
  };
  return {
    type: "state",
    seq: step,
    commitment: result.commitment,
    hand: config.hand,
    seat: own,
    view,
    events: withEvents ? events : [],
    prompt: null,
    match: null,
    room: null,
    excused: [],
    maintenance: false,
    result: isOver ? result : null,
    playing: isOver ? [] : result.players.flatMap((player, index) => (player ? index : [])),
    seats: result.players.map((player, index) => {
      const fled = isOver ? Boolean(player?.fled) : flights.some((event) => event.seat === index);
      return player && { ...player, ...idle, fled, score: isOver ? result.points[index] : 0 };
    }),
    clock: on_clock.length ? { seats: on_clock, ms_left: 0, ms: 1 } : null,
  };
}

/** @param {number} step */
function lasts(step) {
  if (steps[step].events.some(({ type }) => type === "deal")) return DEAL_MS;
  return steps[step].events.length ? STEP_MS : UNSEEN_STEP_MS;
}

/** @param {GameScript} game */
function open(game) {
  byId("loading").hidden = true;
  const seats = new Seats(result.players.length, own);
  const draw = mountOnlooker(game, seat, seats);
  // The keys that step through the hand must keep working at its end.
  const sheet = new ResultOverlay(false);

  /**
   * @param {number} step
   * @param {boolean} isNext
   */
  function show(step, isNext) {
    const state = frameAt(step, isNext);
    // A ring marks whose turn it is, in place of a countdown.
    seats.update({ ...state, clock: null });
    seats.plates.forEach(({ root }, index) =>
      root.classList.toggle("to-move", steps[step].on_clock.includes(index)),
    );
    draw(state);
    document.body.classList.toggle("ended", step === end);
    if (step === end && isNext && last > 0) sheet.linger();
    sheet.show(step === end);
  }

  sheet.fill(resultSheet(game, steps[last].view, result, own ?? NO_SEAT));
  mountPreferences();

  const transport = new Transport(last, show, lasts);
  const viewpoint = /** @type {HTMLSelectElement} */ (byId("viewpoint"));
  // A game's script is mounted for one seat, and for the life of its page.
  viewpoint.addEventListener("change", () => {
    const query = new URLSearchParams(location.search);
    query.set("seat", viewpoint.value);
    location.replace(`?${query.toString()}#step=${transport.step}`);
  });
  mountExports(() => transport.pause());
  transport.start();
}

void loadGame().then(open);
