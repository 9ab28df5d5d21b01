/** The table's sound effects, made with Web Audio, and its vibration. Games' scripts call `play`. */

import { isOn } from "./preferences.js";

/**
 * Its start and length are in seconds. The pitch, in hertz, slides to `to`. That of noise is the middle of its band.
 * @typedef {[wave: "sine" | "triangle" | "noise", start: number, length: number, pitch: number,
 *   volume: number, to?: number]} Note
 * @typedef {(start: number, pitch: number, volume: number) => Note[]} Instrument
 */

// prettier-ignore
const { knock, swish, pluck, gong, blast } = /** @satisfies {Record<string, Instrument>} */ ({
  knock: (start, pitch, volume) => [
    ["noise", start, 0.03, pitch * 1.5, volume * 1.5], ["sine", start, 0.05, pitch, volume],
    ["triangle", start, 0.08, pitch / 3.1, volume],
  ],
  swish: (start, pitch, volume) => [["noise", start, 0.09, pitch, volume, pitch / 2]],
  pluck: (start, pitch, volume) => [["triangle", start, 0.6, pitch, volume], ["sine", start, 0.25, pitch * 2, volume / 3]],
  gong: (start, pitch, volume) =>
    [1, 1.52, 2.03, 2.74].map((overtone) => ["sine", start, 1.1 / overtone, pitch * overtone, volume / overtone]),
  // A phone's speaker has no bass, so the noise carries it.
  blast: (start, pitch, volume) => [["noise", start, 1, pitch * 9, volume * 2, pitch], ["triangle", start, 0.7, pitch, volume, 40]],
});

/**
 * @param {Instrument} instrument
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} volume
 */
const run = (instrument, pitches, gap, volume) =>
  pitches.flatMap((pitch, index) => instrument(index * gap, pitch, volume));

/** Tunes keep to the pentatonic scale. @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: knock(0, 1500, 0.04),
  draw: knock(0, 1100, 0.07),
  discard: [...knock(0, 1900, 0.2), ...knock(0.035, 2300, 0.05)],
  dice: [0, 0.07, 0.16, 0.3, 0.55, 0.62, 0.71, 0.85].flatMap((at) => knock(at, 2600 - at * 600, 0.07)),
  deal: run(swish, [4200, 3600, 4400, 3800, 4200, 3500, 4300, 3700], 0.075, 0.3),
  card: swish(0, 3800, 0.45),
  chips: run(knock, [3100, 3500, 3300, 3800], 0.04, 0.05),
  prompt: run(pluck, [784, 1047], 0.08, 0.07),
  tick: knock(0, 1175, 0.16),
  call: run(pluck, [587, 784], 0.09, 0.1),
  heavy: gong(0, 196, 0.22),
  kong: [...run(knock, [1700, 1800, 1900, 2000], 0.06, 0.13), ...gong(0.24, 262, 0.18)],
  bomb: blast(0, 130, 0.45),
  rocket: [["noise", 0, 0.45, 600, 0.6, 5000], ["sine", 0, 0.45, 500, 0.12, 2200], ...blast(0.34, 150, 0.5)],
  win: [...run(pluck, [523, 587, 659, 784, 880, 1047], 0.085, 0.11), ...gong(0.5, 523, 0.1)],
  lose: run(pluck, [440, 392, 330, 294], 0.2, 0.11),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

// Browsers allow sound only after a touch or a key, and iOS asks for another after a phone call.
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  const unlock = () => {
    if (!audio && "AudioContext" in window) audio = new AudioContext();
    if (audio?.state !== "running") void audio?.resume();
  };
  addEventListener(gesture, unlock, { capture: true });
}

/**
 * Where to play, or null if this kind of sound may not be heard now.
 * @param {"effects" | "voice"} kind
 */
export const output = (kind) => (audio?.state === "running" && isOn(kind) ? audio : null);

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  const context = output("effects");
  if (!context) return;
  for (const [wave, offset, length, pitch, volume, to = pitch] of /** @type {Note[]} */ (SOUNDS[name])) {
    const start = context.currentTime + offset;
    const source = wave === "noise" ? noise(context) : new OscillatorNode(context, { type: wave });
    const pitched = "frequency" in source ? source : new BiquadFilterNode(context, { type: "bandpass" });
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(pitch, start);
    pitched.frequency.exponentialRampToValueAtTime(to, start + length);
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(0, start);
    fade.gain.linearRampToValueAtTime(volume, start + 0.003);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    pitched.connect(fade).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

/** @param {AudioContext} context */
function noise(context) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).forEach((_sample, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: hiss });
}

/** It too needs a first touch. An iPhone's browsers cannot vibrate. */
export function vibrate() {
  if (audio && isOn("vibration")) navigator.vibrate?.(60);
}
