/**
 * The players' voices at a table or in a replay. Nothing more is fetched until the viewer's first move.
 * @import { State } from "../types.js"
 */
import { output, vibrate } from "../sound.js";

let hasBegun = false;
/** @type {number | undefined} */
let openPrompt;

/** @param {(table: typeof import("./table-talk.js")) => Promise<unknown>} speak */
function withVoices(speak) {
  // A call that cannot be fetched is only missed: the table shows it too.
  if (hasBegun && output("voice") && !document.hidden) import("./table-talk.js").then(speak).catch(() => {});
}

/**
 * Call this with each state, after drawing it.
 * @param {State} state
 * @param {boolean} isOnlooker Who makes no move, and so hears from their first tap.
 */
export function speakFor(state, isOnlooker = false) {
  const { prompt, seat, seats } = state;
  const isAutoplay = seat !== null && Boolean(seats[seat]?.autoplay);
  if (prompt?.id !== openPrompt) {
    hasBegun ||= openPrompt !== undefined;
    if (prompt && !isAutoplay) vibrate();
    openPrompt = prompt?.id;
  }
  hasBegun ||= isOnlooker;
  const at = performance.now();
  withVoices((talk) => talk.sayCalls(state, at));
}

/**
 * @param {string} phrase Its id.
 * @param {string} avatar The speaker's.
 */
export function speakPhrase(phrase, avatar) {
  const at = performance.now();
  withVoices((talk) => talk.sayPhrase(phrase, avatar, at));
}
