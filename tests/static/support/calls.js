/** For the Python tests: reads a game's folder and its [event, view] pairs, and prints what each makes it say. */
import { json } from "node:stream/consumers";

const { folder, seen } = await json(process.stdin);
const { PACK, WORDS, callsOf } = await import(`#static/games/${folder}/calls.js`);
const calls = seen.map(([event, view]) => callsOf(event, view));
console.log(JSON.stringify({ pack: PACK, words: WORDS, calls }));
