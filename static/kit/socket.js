/**
 * The WebSocket connection to a table, for the players' and the spectators' table pages.
 * @import { ClientFrame, ErrorFrame, Said, ServerFrame } from "@server/games/tables/live"
 * @import { Json, State } from "./types.js"
 */
import { inCharacter } from "./cast.js";
import { Outbox } from "./outbox.js";

const PING_MS = 4000;
const LONGEST_WAIT_MS = 4000;
const UNSEATED = 4000;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(error: ErrorFrame) => void} refusal
 * @property {(said: Said) => void} said
 * @property {(online: boolean) => void} connection
 */

/** A table's socket. It reconnects, notices gaps, and repeats what was posted until the server has had it. */
export class TableSocket {
  /**
   * @param {string} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws/v1/tables/${table}/`;
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {number | null} Null until this connection's first state. */
    this.seq = null;
    this.outbox = new Outbox((frame) => this.deliver(frame));
    this.silences = 0;
    this.failures = 0;
    this.retry = 0;
    this.ended = false;
    this.isAsleep = false;

    this.connect();
    setInterval(() => this.heartbeat(), PING_MS);
    addEventListener("online", () => this.isAsleep || this.wake());
    // A socket stays open long after its network has gone, and would swallow a move meanwhile.
    addEventListener("offline", () => this.socket && this.reconnect());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  /**
   * Hang up whenever the phone leaves this page. A room waits for a player who is away, but the hall would take
   * half a minute to notice a silent socket, and by then a turn is lost. A computer's hidden tab can still be heard.
   */
  sleepWithThePhone() {
    const isPhone = matchMedia("(pointer: coarse)").matches;
    document.addEventListener("visibilitychange", () => document.hidden && isPhone && this.sleep());
    addEventListener("pagehide", () => this.sleep());
    // An app's own browser does not always say that the page is back.
    for (const type of ["pageshow", "focus", "pointerdown"])
      addEventListener(type, () => this.isAsleep && this.wake());
  }

  /**
   * Now or never. Whatever can wait for a connection is posted in the outbox.
   * @param {ClientFrame} frame
   * @returns {boolean} Whether it went.
   */
  send(frame) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(frame));
    return true;
  }

  /**
   * @param {number} prompt
   * @param {Json} action
   */
  act(prompt, action) {
    this.outbox.post({ type: "act", prompt, action });
  }

  /**
   * Not before this connection's first state, which may show that the frame is out of date.
   * @private
   * @param {ClientFrame} frame
   */
  deliver(frame) {
    if (this.seq === null || !this.send(frame)) return false;
    if (frame.type !== "act") this.send({ type: "ping" });
    return true;
  }

  /** @private */
  sleep() {
    this.isAsleep = true;
    clearTimeout(this.retry);
    this.reconnect();
  }

  /** @private */
  wake() {
    this.isAsleep = false;
    if (this.socket) this.send({ type: "ping" });
    else this.connect();
  }

  /** @private */
  connect() {
    if (this.ended) return;
    clearTimeout(this.retry);
    this.seq = null;
    this.silences = 0;
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = (message) => this.receive(JSON.parse(message.data));
    this.socket.onclose = (closing) => {
      this.ended = closing.code === UNSEATED;
      this.reconnect();
    };
  }

  /** @private */
  reconnect() {
    if (this.socket) {
      this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    if (this.ended) return;
    this.listener.connection(false);
    if (this.isAsleep) return;
    if (this.failures) void leaveIfUnwelcome();
    const wait = Math.min(250 * 2 ** this.failures++, LONGEST_WAIT_MS);
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  /** @private */
  heartbeat() {
    if (!this.socket) return;
    if (this.silences++ >= 2) this.reconnect();
    else this.send({ type: "ping" });
  }

  /**
   * @private
   * @param {ServerFrame} frame
   */
  receive(frame) {
    this.silences = 0;
    if (frame.type === "state") return this.receiveState(/** @type {State} */ (frame));
    if (frame.type === "said") return this.listener.said(frame);
    // A frame went missing. A new connection starts with the whole view.
    if (frame.type === "pong" && frame.seq !== this.seq) return this.reconnect();
    this.outbox.hear(frame);
    if (frame.type === "error") this.listener.refusal(frame);
  }

  /**
   * @private
   * @param {State} state
   */
  receiveState(state) {
    const isNewConnection = this.seq === null;
    if (isNewConnection) {
      this.failures = 0;
      this.listener.connection(true);
    }
    this.seq = state.seq;
    this.outbox.update(state, isNewConnection);
    this.listener.state(inCharacter(state));
  }
}

/** A browser is not told why a socket was refused, but the page itself redirects once the seat is gone. */
async function leaveIfUnwelcome() {
  const reply = await fetch(location.href, { method: "HEAD", redirect: "manual" }).catch(() => null);
  if (reply?.type === "opaqueredirect") location.reload();
}
