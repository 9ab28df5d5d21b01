/** The minimal game on Colyseus, in memory. Each seat is sent its view at once, not at a patch tick. */
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);
const { Room, Server } = load("@colyseus/core");
const { WebSocketTransport } = load("@colyseus/ws-transport");

const CARDS = [...Array(17).keys()];

class Counter extends Room {
  onCreate() {
    this.maxClients = 3;
    this.setPatchRate(null);
    this.total = this.moves = 0;
    this.onMessage("add", (/** @type {any} */ client, /** @type {number} */ amount) =>
      this.add(client, amount),
    );
  }

  /** @param {any} client */
  onJoin(client) {
    this.show(client);
  }

  /**
   * @param {any} client
   * @param {number} amount
   */
  add(client, amount) {
    if (this.clients[Number(this.moves) % 3] !== client || ![1, 2, 3].includes(amount)) return;
    this.total = Number(this.total) + amount;
    this.moves = Number(this.moves) + 1;
    for (const each of this.clients) this.show(each);
  }

  /** @param {any} client */
  show(client) {
    const view = { total: this.total, moves: this.moves, cards: CARDS };
    client.sendBytes("state", Buffer.from(JSON.stringify(view)));
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("counter", Counter);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("ready");
