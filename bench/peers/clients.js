/** Taking a table's seats on each kind of server, with as little client as its wire format allows. */
import { createRequire } from "node:module";

/** @type {any} */
const WebSocket = createRequire(import.meta.url)("ws");

/**
 * @typedef {object} Listener
 * @property {(seat: number, moves: number | undefined, answer: (() => void) | null) => void} state
 * @property {() => void} done A move is confirmed to its maker.
 * @typedef {{address: string, table: any, recordings: Record<string, object>[][]}} Place
 * @typedef {(place: Place, listener: Listener) => Promise<void>} Client
 */

/**
 * Resolves once `hear` has returned true. Losing a socket spoils the run.
 * @param {string} url
 * @param {Record<string, string>} headers
 * @param {(data: Buffer, send: (data: string | Buffer) => void) => boolean | void} hear
 * @returns {Promise<void>}
 */
function open(url, headers, hear) {
  return new Promise((resolve) => {
    const socket = new WebSocket(url, { headers, perMessageDeflate: false });
    const send = socket.send.bind(socket);
    socket.on("message", (/** @type {Buffer} */ data) => hear(data, send) && resolve());
    socket.on("close", (/** @type {number} */ code) => {
      throw new Error(`A socket closed with ${code}.`);
    });
  });
}

/**
 * @param {string} url
 * @param {object} body
 * @returns {Promise<any>}
 */
async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * @param {(place: Place, seat: number) => [string, Record<string, string>]} door
 * @returns {Client}
 */
const hallLike = (door) => async (place, listener) => {
  const { table, recordings } = place;
  for (const seat of table.tokens.keys()) {
    let [answered, readied] = [-1, ""];
    await open(...door(place, seat), (data, send) => {
      const frame = JSON.parse(data.toString());
      if (frame.type === "ack") return listener.done();
      if (frame.type !== "state") throw new Error(data.toString());
      if (frame.result && frame.hand !== readied) {
        readied = frame.hand;
        send('{"type":"ready"}');
      }
      const prompt = frame.prompt?.id === answered ? null : frame.prompt;
      if (prompt) answered = prompt.id;
      const action =
        prompt && (recordings.length ? recordings[table.recording][seat][prompt.id] : prompt.default);
      if (prompt && !action) throw new Error("A table has played past its recording.");
      const answer = prompt && (() => send(JSON.stringify({ type: "act", prompt: prompt.id, action })));
      listener.state(seat, frame.view.moves, answer);
      return true;
    });
  }
};

/** @type {Client} */
async function boardgame({ address }, listener) {
  const { matchID } = await post(`http://${address}/games/counter/create`, { numPlayers: 3 });
  for (const seat of [0, 1, 2]) {
    const playerID = String(seat);
    const joining = { playerID, playerName: `Seat ${seat}` };
    const credentials = (await post(`http://${address}/games/counter/${matchID}/join`, joining))
      .playerCredentials;
    const action = { type: "MAKE_MOVE", payload: { type: "add", args: [1], playerID, credentials } };
    // Engine.IO's packets: 0 opens, 2 pings, 40 joins a namespace and 42 carries an event.
    await open(`ws://${address}/socket.io/?EIO=4&transport=websocket`, {}, (data, send) => {
      const text = data.toString();
      const emit = (/** @type {unknown[]} */ ...event) => send(`42/counter,${JSON.stringify(event)}`);
      if (text === "2") return send("3");
      if (text.startsWith("0")) return send("40/counter,");
      if (text.startsWith("40")) return emit("sync", matchID, playerID, credentials, 3);
      const [kind, , payload] = JSON.parse(text.slice("42/counter,".length));
      if (kind !== "sync" && kind !== "update") return;
      const { G, _stateID } = kind === "sync" ? payload.state : payload;
      if (kind === "update" && (G.moves - 1) % 3 === seat) listener.done();
      const answer = () => emit("update", action, _stateID, matchID, playerID);
      listener.state(seat, G.moves, G.moves % 3 === seat ? answer : null);
      return true;
    });
  }
}

const [JOIN_ROOM, ROOM_DATA, ROOM_DATA_BYTES] = [10, 13, 17];
const ADD_ONE = Buffer.from([ROOM_DATA, 0xa3, ...Buffer.from("add"), 1]);

/** @type {Client} */
async function colyseus({ address }, listener) {
  let room = "";
  for (const seat of [0, 1, 2]) {
    const booking = await post(
      `http://${address}/matchmake/${room ? `joinById/${room}` : "create/counter"}`,
      {},
    );
    room = booking.roomId;
    await open(
      `ws://${address}/${booking.processId}/${room}?sessionId=${booking.sessionId}`,
      {},
      (data, send) => {
        if (data[0] === JOIN_ROOM) return send(Buffer.from([JOIN_ROOM]));
        if (data[0] !== ROOM_DATA_BYTES) return;
        const { moves } = JSON.parse(data.subarray(2 + "state".length).toString());
        if (moves && (moves - 1) % 3 === seat) listener.done();
        listener.state(seat, moves, moves % 3 === seat ? () => send(ADD_ONE) : null);
        return true;
      },
    );
  }
}

/** @type {Record<string, Client>} */
export const CLIENTS = {
  hall: hallLike(({ address, table }, seat) => [
    `ws://${address}/ws/v1/tables/${table.id}/`,
    { Authorization: `Bearer ${table.tokens[seat]}` },
  ]),
  relay: hallLike(({ address, table }, seat) => [`ws://${address}/${table.id}/${seat}`, {}]),
  boardgame,
  colyseus,
};
