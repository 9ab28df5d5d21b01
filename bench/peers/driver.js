/** Plays at every table of one server, as the plan on standard input says, and prints what it measured. */
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { CLIENTS } from "./clients.js";

const CONNECTING_AT_ONCE = 12;
const TICKS_A_SECOND = 100;

const plan = JSON.parse(readFileSync(0, "utf8"));

/** @type {(() => void)[]} The moves that could be made now, oldest first. */
const possible = [];
let flatOut = false;
let [made, confirmed] = [0, 0];
/** @type {number[]} From sending a move until every seat has it. */
let latencies = [];

const cpuSeconds = () => {
  const fields = readFileSync(`/proc/${plan.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
};
const kilobytes = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${plan.pid}/status`, "utf8"))?.[1]);

/** @param {any} table */
function sit(table) {
  /** @type {Map<number, {at: number, unseen: number}>} */
  const travelling = new Map();
  const place = { address: plan.address, table, recordings: plan.recordings };
  return CLIENTS[plan.client](place, {
    done: () => void confirmed++,
    state(_seat, moves, answer) {
      const move = travelling.get(moves ?? -1);
      if (move && !--move.unseen) {
        latencies.push(performance.now() - move.at);
        travelling.delete(moves ?? -1);
      }
      if (!answer) return;
      const make = () => {
        if (moves !== undefined) travelling.set(moves + 1, { at: performance.now(), unseen: 3 });
        made++;
        answer();
      };
      if (flatOut) make();
      else possible.push(make);
    },
  });
}

async function drain() {
  while (confirmed < made) await pause(2);
}

/**
 * Every table moves as soon as it can. Timed from rest to rest, so that no move is half counted.
 * @param {number} seconds
 */
async function runFlatOut(seconds) {
  const before = { at: performance.now(), confirmed, cpu: cpuSeconds(), own: process.cpuUsage() };
  flatOut = true;
  for (const make of possible.splice(0)) make();
  await pause(seconds * 1000);
  flatOut = false;
  await drain();
  const [moves, ms] = [confirmed - before.confirmed, performance.now() - before.at];
  const own = process.cpuUsage(before.own);
  return {
    moves_a_second: (1000 * moves) / ms,
    cpu_ms_a_move: (1000 * (cpuSeconds() - before.cpu)) / moves,
    driver_load: (own.user + own.system) / 1000 / ms,
  };
}

/**
 * Moves go out on time whether or not earlier ones have come back.
 * @param {number} seconds
 */
async function runPaced(seconds) {
  const [start, first] = [performance.now(), made];
  latencies = [];
  for (let elapsed = 0; elapsed < seconds * 1000; elapsed = performance.now() - start) {
    const due = Math.floor((elapsed * plan.pace) / 1000) - (made - first);
    for (const make of possible.splice(0, due)) make();
    await pause(1);
  }
  await drain();
  latencies.sort((a, b) => a - b);
  const percentile = (/** @type {number} */ share) => latencies[Math.floor(latencies.length * share)];
  return { p50_ms: percentile(0.5), p99_ms: percentile(0.99), paced_at: (made - first) / seconds };
}

const emptyKilobytes = kilobytes();
const waiting = [...plan.tables];
await Promise.all(
  Array.from({ length: CONNECTING_AT_ONCE }, async () => {
    while (waiting.length) await sit(waiting.pop());
  }),
);
await runFlatOut(plan.warm_up);
const sockets = plan.tables.length * plan.tables[0].tokens.length;
/** @type {Record<string, any>} */
const results = { kb_a_socket: (kilobytes() - emptyKilobytes) / sockets };
if (plan.paced) Object.assign(results, await runPaced(plan.paced));
if (plan.flat_out) Object.assign(results, await runFlatOut(plan.flat_out));
for (let minute = 0; minute < plan.soak_minutes; minute++) {
  await runPaced(60);
  (results.megabytes ??= []).push(Math.round(kilobytes() / 1024));
}
console.log(JSON.stringify({ ...results, moves: confirmed }));
process.exit(0);
