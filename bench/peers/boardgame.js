/** The minimal game on boardgame.io, in memory. Usage: PORT [raw], where `raw` makes its move bypass immer. */
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const { Server } = load("boardgame.io/server");
const { INVALID_MOVE } = load("boardgame.io/core");

/** @typedef {{cards: number[][], total: number, moves: number}} Count */

/** @type {(context: {G: Count}, amount: number) => unknown} */
const ordinary = ({ G }, amount) => {
  if (![1, 2, 3].includes(amount)) return INVALID_MOVE;
  G.total += amount;
  G.moves += 1;
};

/** @type {(context: {G: Count}, amount: number) => unknown} */
const raw = ({ G }, amount) => {
  if (![1, 2, 3].includes(amount)) return INVALID_MOVE;
  return { ...G, total: G.total + amount, moves: G.moves + 1 };
};

// A game's plugins wrap a move outside immer's, so this one can call its own instead.
const withoutImmer = {
  name: "without-immer",
  fnWrap: (/** @type {Function} */ wrapped, /** @type {string} */ kind) => (kind === "MOVE" ? raw : wrapped),
};

const counter = {
  name: "counter",
  disableUndo: true,
  /** @param {any} context */
  setup: ({ random }) => {
    /** @type {number[]} */
    const deck = random.Shuffle([...Array(51).keys()]);
    return {
      cards: [0, 1, 2].map((seat) => deck.filter((_card, at) => at % 3 === seat)),
      total: 0,
      moves: 0,
    };
  },
  moves: { add: ordinary },
  plugins: process.argv[3] === "raw" ? [withoutImmer] : [],
  turn: { minMoves: 1, maxMoves: 1 },
  /** @param {{G: Count, playerID: string}} context */
  playerView: ({ G, playerID }) => ({ total: G.total, moves: G.moves, cards: G.cards[Number(playerID)] }),
};

await Server({ games: [counter], origins: [] }).run({
  port: { port: Number(process.argv[2]), host: "127.0.0.1" },
});
console.log("ready");
