/**
 * The chat panel and its speech bubbles, for the players' and the spectators' table pages.
 * @import { ErrorFrame, Said, Say, Words } from "@server/games/tables/live"
 * @import { Seats } from "./seats.js"
 * @import { State } from "./types.js"
 */
import { showBubble } from "./bubbles.js";
import { config } from "./config.js";
import { byId, element } from "./dom.js";
import { panel } from "./panel.js";
import { isOn, turn } from "./preferences.js";
import { reactionTo } from "./reactions.js";
import { speakPhrase } from "./voice/voices.js";
import { _ } from "./words.js";

const RECENT_LINES = 30;
/** The errors that answer a `say`. */
const REFUSALS = ["bad_text", "cooldown", "muted", "no_free_text"];

/** Saying things, and showing what is said. Muting (`hush`) is the reader's own affair. */
export class Chat {
  /**
   * @param {Seats} seats
   * @param {(frame: Say) => boolean} send
   */
  constructor(seats, send) {
    this.seats = seats;
    this.send = send;
    this.panel = panel("chat");
    this.recent = byId("recent");
    this.trouble = byId("chat-trouble");
    this.input = this.panel.querySelector("input");
    /** What was typed and sent, until it comes back. */
    this.draft = "";
    this.hadResult = false;

    byId("show-chat").addEventListener("click", () => {
      this.trouble.textContent = "";
      this.panel.showModal();
      this.recent.scrollTop = this.recent.scrollHeight;
    });
    const showHush = () => byId("hush").setAttribute("aria-pressed", String(isOn("hush")));
    showHush();
    byId("hush").addEventListener("click", () => {
      turn("hush", !isOn("hush"));
      showHush();
    });
    for (const node of this.panel.querySelectorAll(".sayings button")) {
      const { phrase, emoji } = /** @type {HTMLElement} */ (node).dataset;
      node.addEventListener("click", () => this.say({ phrase, emoji }) && this.panel.close());
    }
    const { input } = this;
    input?.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!input.value.trim() || !this.say({ text: input.value })) return;
      this.draft = input.value;
      input.value = "";
    });
  }

  /** @param {Said} said */
  hear({ seat, user, text, phrase, emoji }) {
    const speaker = this.seats.seats[seat];
    if (user === config.user) this.draft = "";
    else if (isOn("hush") || isOn(`hush.${user}`)) return;
    if (!speaker || speaker.user !== user) return;

    this.recent.append(element("li", "", element("b", "", speaker.name), " ", element("bdi", "", text)));
    if (this.recent.children.length > RECENT_LINES) this.recent.firstElementChild?.remove();
    this.recent.scrollTop = this.recent.scrollHeight;
    // While the panel is open the list speaks for itself, and the page behind it is silent.
    byId("heard").replaceChildren(element("p", "", `${speaker.name}: ${text}`));
    showBubble(this.seats, seat, text, Boolean(emoji));
    if (phrase) speakPhrase(phrase, speaker.avatar);
  }

  /** @param {State} state Already drawn, as a bot's bubble keeps off the cards. */
  react(state) {
    const reaction = reactionTo(state, this.hadResult);
    this.hadResult = Boolean(state.result);
    if (reaction && !isOn("hush")) showBubble(this.seats, reaction.seat, reaction.text, false);
  }

  /**
   * @param {ErrorFrame} error
   * @returns {boolean} Whether the open panel has explained it.
   */
  refuse({ code, message }) {
    if (!REFUSALS.includes(code)) return false;
    if (this.input && !this.input.value) this.input.value = this.draft;
    this.draft = "";
    this.trouble.textContent = message;
    return this.panel.open;
  }

  /**
   * @private
   * @param {Words} words
   */
  say(words) {
    const sent = this.send({ type: "say", ...words });
    this.trouble.textContent = sent ? "" : _("Not connected. Please try again.");
    return sent;
  }
}
