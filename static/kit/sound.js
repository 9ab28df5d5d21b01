/** The table's sound effects, made with Web Audio. Games' scripts call `play`. */

import { isOn } from "./preferences.js";

/**
 * Each note is its start and length in seconds, its pitch in hertz, and its volume.
 * Tiles are short, high knocks; calls are plucked on a pentatonic scale.
 * @satisfies {Record<string, number[][]>}
 */
// prettier-ignore
const SOUNDS = {
  tap: [[0, 0.03, 1500, 0.08]],
  draw: [[0, 0.04, 900, 0.12]],
  discard: [[0, 0.05, 1900, 0.22], [0.008, 0.08, 620, 0.3]],
  dice: [0, 0.07, 0.16, 0.3, 0.55, 0.62, 0.71, 0.85].map((start, index) => [start, 0.03, 2300 - index * 70, 0.12]),
  prompt: [[0, 0.25, 880, 0.1]],
  tick: [[0, 0.07, 1175, 0.14]],
  call: [[0, 0.25, 587, 0.2], [0.09, 0.4, 784, 0.2]],
  heavy: [[0, 0.7, 147, 0.45], [0, 0.5, 294, 0.2], [0.12, 0.6, 440, 0.16]],
  card: [[0, 0.04, 2600, 0.07], [0.012, 0.05, 1100, 0.1]],
  chips: [0, 0.045, 0.1].map((start, index) => [start, 0.04, 3100 + index * 260, 0.09]),
  bomb: [[0, 0.8, 62, 0.7], [0, 0.5, 93, 0.45], [0.04, 0.3, 139, 0.3]],
  rocket: [...[392, 523, 698, 932, 1245].map((pitch, index) => [index * 0.06, 0.12, pitch, 0.14]), [0.34, 0.9, 58, 0.7]],
  win: [523, 587, 659, 784, 880, 1047].map((pitch, index) => [index * 0.085, 0.7, pitch, 0.16]),
  lose: [[0, 0.5, 440, 0.16], [0.18, 0.5, 392, 0.16], [0.36, 0.8, 294, 0.16]],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!audio && "AudioContext" in window) audio = new AudioContext();
    if (audio?.state !== "running") void audio?.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (audio?.state !== "running" || isOn("mute")) return;
  for (const [offset, length, pitch, volume] of SOUNDS[name]) {
    const start = audio.currentTime + offset;
    const tone = audio.createOscillator();
    const fade = audio.createGain();
    tone.type = "triangle";
    tone.frequency.value = pitch;
    fade.gain.setValueAtTime(volume, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
