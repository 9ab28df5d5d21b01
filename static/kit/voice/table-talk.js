/**
 * Turns a state's events and the chat's phrases into speech. voices.js loads this after the first move.
 * @import { State } from "../types.js"
 * @import { Calls } from "./types.js"
 */
import { config } from "../config.js";
import { output } from "../sound.js";
import { voiceOf } from "./casting.js";
import { clipOf, loadPack } from "./packs.js";
import * as phrases from "./phrases.js";
import { Speech } from "./speech.js";

const listening = () => (document.hidden ? null : output("voice"));
const calls = new Speech(listening, 1500);
// Apart, so that a long phrase holds up no call.
const chat = new Speech(listening, 4000);

/**
 * @param {State} state
 * @param {number} at When it arrived.
 */
export async function sayCalls({ events, view, seats }, at) {
  /** @type {Calls} */
  const { PACK, callsOf } = await import(config.script.replace(/table\.js$/, "calls.js"));
  for (const [seat, words] of view ? events.flatMap((event) => callsOf(event, view)) : []) {
    const voice = voiceOf(seats[seat]?.avatar ?? "");
    calls.say((audio) => clipOf(audio, PACK, voice, words), at);
  }
  await Promise.all(seats.map((seat) => seat && loadPack(PACK, voiceOf(seat.avatar))));
}

/**
 * @param {string} phrase
 * @param {string} avatar
 * @param {number} at
 */
export async function sayPhrase(phrase, avatar, at) {
  chat.say((audio) => clipOf(audio, phrases.PACK, voiceOf(avatar), phrases.PHRASES[phrase]), at);
}
