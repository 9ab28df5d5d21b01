/**
 * What a game's `calls.js` exports. It is pure and imports nothing of the page, so Node can load it too.
 *
 * @typedef {[seat: number, words: string]} Call The words are Mandarin, and are also the clip's name.
 * @typedef {"man" | "woman"} Voice
 *
 * @typedef {object} Calls
 * @property {string} PACK The clips that it shares a download with.
 * @property {string[]} WORDS All that it can say. scripts/record_voices.py records these.
 * @property {(event: any, view: any) => Call[]} callsOf From what a spectator sees too: a phone is overheard.
 */

export {};
