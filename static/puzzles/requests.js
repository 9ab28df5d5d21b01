/**
 * Sends a puzzle's moves to the hall, one at a time. One that finds no connection is kept, also through a reload.
 * @import { Puzzle } from "@server/lobby/puzzles"
 * @import { Json } from "../kit/types.js"
 * @typedef {{deed: "move" | "hint" | "restart" | "give-up", body: {revision: number, action?: Json}}} Request
 */
import { Refusal, api } from "../kit/api.js";
import { config } from "../kit/config.js";
import { byId } from "../kit/dom.js";

const RETRY_MS = 2000;
/** A weak signal neither answers nor fails. */
const PATIENCE_MS = 4000;
const NOT_NOW = ["offline", "busy"];
/** The browser has signed out, or in, since the page was drawn. */
const SIGNED_OUT = ["not_authenticated", "permission_denied"];

export class Requests {
  /**
   * @param {Puzzle} puzzle
   * @param {object} listeners
   * @param {(puzzle: Puzzle, deed?: Request["deed"]) => void} listeners.answered Without a deed, it is news.
   * @param {(message: string) => void} listeners.refused
   */
  constructor({ kind, number }, listeners) {
    this.path = `puzzles/${kind}/${number}/`;
    this.listeners = listeners;
    /** @type {boolean} */
    this.mustEnter = config.is_stranger;
    this.isBusy = false;
    this.sent = 0;
  }

  /**
   * Send what an earlier page could not, unless the puzzle has moved on.
   * @param {number} revision
   */
  resume(revision) {
    /** @type {Request | null} */
    const request = JSON.parse(this.stored((storage, key) => storage.getItem(key)) ?? "null");
    this.keep(null);
    if (request?.body.revision === revision) void this.send(request);
  }

  /** @param {Request} request */
  async send(request) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.sent += 1;
    this.keep(request);
    const slow = setTimeout(() => (byId("offline").hidden = false), PATIENCE_MS);
    const reply = await this.deliver(request);
    clearTimeout(slow);
    if (!reply) return;
    this.keep(null);
    this.isBusy = false;
    if (!(reply instanceof Refusal)) return this.listeners.answered(reply, request.deed);
    this.listeners.refused(reply.message);
    if (reply.code === "stale_puzzle") await this.refresh();
  }

  /** Ask how the puzzle stands, as another tab or phone may have played on. */
  async refresh() {
    const { sent } = this;
    const puzzle = this.isBusy ? null : await api("GET", this.path).catch(() => null);
    if (puzzle && sent === this.sent) this.listeners.answered(puzzle);
  }

  /**
   * @private
   * @param {Request} request
   * @returns {Promise<Puzzle | Refusal | null>} Null if the page is being left.
   */
  async deliver({ deed, body }) {
    for (let hasEntered = false; ;) {
      /** @type {Puzzle | Refusal} */
      let reply;
      try {
        if (this.mustEnter && !(await enter())) return null;
        hasEntered ||= this.mustEnter;
        this.mustEnter = false;
        reply = await api("POST", `${this.path}${deed}/`, body);
      } catch (error) {
        reply = error instanceof Refusal ? error : new Refusal("offline", "");
      }
      const code = reply instanceof Refusal ? reply.code : "";
      byId("offline").hidden = !NOT_NOW.includes(code);
      if (NOT_NOW.includes(code)) await new Promise((wake) => setTimeout(wake, RETRY_MS));
      else if (SIGNED_OUT.includes(code) && !hasEntered) this.mustEnter = true;
      else return reply;
    }
  }

  /**
   * @private
   * @param {Request | null} request
   */
  keep(request) {
    this.stored((storage, key) =>
      request ? storage.setItem(key, JSON.stringify(request)) : storage.removeItem(key),
    );
  }

  /**
   * Where storage is blocked, a move is kept for as long as the page.
   * @private
   * @template Value
   * @param {(storage: Storage, key: string) => Value} use
   */
  stored(use) {
    try {
      return use(sessionStorage, `bowang.${this.path}`);
    } catch {
      return null;
    }
  }
}

/** Become a guest without leaving the table. False if the hall refuses, and then its own page says why. */
async function enter() {
  const form = /** @type {HTMLFormElement} */ (byId("enter"));
  const field = /** @type {HTMLInputElement} */ (form.elements[0]);
  field.value = await tokenIn(await fetch(location.pathname));
  const reply = await fetch(form.action, { method: "POST", body: new FormData(form) });
  if (reply.status >= 500) throw new Refusal("offline", "");
  const isIn = new URL(reply.url).pathname === location.pathname;
  // Signing in changes the token.
  if (isIn) document.documentElement.dataset.csrf = await tokenIn(reply);
  else form.submit();
  return isIn;
}

/** @param {Response} page */
async function tokenIn(page) {
  return new DOMParser().parseFromString(await page.text(), "text/html").documentElement.dataset.csrf ?? "";
}
