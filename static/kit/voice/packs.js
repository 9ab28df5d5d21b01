/**
 * Fetches the packs in static/voices and cuts clips from them: a manifest lists each MP3's clips in order.
 * @import { Voice } from "./types.js"
 * @typedef {Record<Voice, {words: string, bytes: number}[]>} Manifest
 */

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/**
 * Once, unless it fails.
 * @param {string} name
 * @param {"json" | "arrayBuffer"} form
 */
function load(name, form) {
  const loading =
    files.get(name) ??
    fetch(new URL(`../../voices/${name}`, import.meta.url))
      .then((reply) => (reply.ok ? reply[form]() : Promise.reject(new Error(`${name}: ${reply.status}`))))
      .catch((error) => {
        files.delete(name);
        throw error;
      });
  files.set(name, loading);
  return loading;
}

/**
 * @param {string} pack
 * @param {Voice} voice
 * @returns {Promise<[Manifest, ArrayBuffer]>}
 */
export const loadPack = (pack, voice) =>
  Promise.all([load(`${pack}.json`, "json"), load(`${pack}-${voice}.mp3`, "arrayBuffer")]);

/**
 * @param {BaseAudioContext} audio
 * @param {string} pack
 * @param {Voice} voice
 * @param {string} wanted The words.
 */
export async function clipOf(audio, pack, voice, wanted) {
  const [manifest, sounds] = await loadPack(pack, voice);
  let start = 0;
  for (const { words, bytes } of manifest[voice]) {
    if (words === wanted) return audio.decodeAudioData(sounds.slice(start, start + bytes));
    start += bytes;
  }
  throw new Error(`${pack} has no clip of ${wanted}.`);
}
