/**
 * What is heard, shown for a moment and read aloud when something happens.
 * @import { Json, State } from "../../kit/types.js"
 * @import { Measure } from "./layout.js"
 * @import { View } from "./types.js"
 */
import { element } from "../../kit/dom.js";
import { announce, shout } from "../../kit/notices.js";
import { prefersStillness } from "../../kit/preferences.js";
import { play } from "../../kit/sound.js";
import { _, nameOf, playerName } from "../../kit/words.js";
import { sideOf } from "./layout.js";
import { kindOf, rankName, readingName, roleName, wordName } from "./names.js";
import { isNearlyOut } from "./panels.js";

const EFFECT_MS = 1100;
const SPARKS = 14;

export class Effects {
  /**
   * @param {HTMLElement} board
   * @param {Measure} box
   * @param {number} viewer
   */
  constructor(board, box, viewer) {
    this.board = board;
    this.box = box;
    this.viewer = viewer;
  }

  /** @param {State} state */
  react(state) {
    const said = state.events.flatMap((event) => {
      const words = state.view && this.show(event, state);
      const speaker = state.seats[event.seat];
      return words ? (speaker ? `${playerName(speaker)}: ${words}` : words) : [];
    });
    if (said.length) announce(said.join(". "));
  }

  /**
   * @private
   * @param {Json} event
   * @param {State} state
   * @returns {string | void} What to read aloud.
   */
  show(event, { view, result, seat }) {
    switch (event.type) {
      case "deal":
        return play("dice");
      case "bid":
        play(event.word.startsWith("no_") ? "draw" : "call");
        return wordName(event.word, event.points);
      case "all_passed":
        return this.stamp(_("Nobody bids: dealing again"), false);
      case "landlord":
        play("heavy");
        if (!event.wild) return roleName(true);
        return `${roleName(true)}. ${this.stamp(_("%(rank)s is wild", { rank: rankName(event.wild) }), true)}`;
      case "doubles":
        return event.doubles.includes(true) ? play("chips") : undefined;
      case "show":
        play("call");
        return this.stamp(`${nameOf("shown")} ×2`, false);
      case "pass":
        play("draw");
        return wordName("pass");
      case "play":
        return this.played(event, view);
      case "out": {
        play(seat === null || (result?.points[this.viewer] ?? 0) > 0 ? "win" : "lose");
        const sweep = view.parts.find((/** @type {[string]} */ [id]) => id.endsWith("spring"));
        return sweep && this.stamp(`${nameOf(sweep[0])} ×2`, true, "actions");
      }
    }
  }

  /**
   * @private
   * @param {Json} event
   * @param {View} view
   */
  played({ seat, reading, left }, view) {
    const kind = kindOf(reading);
    const side = sideOf(seat, this.viewer, view.players.length);
    const explodes = kind === "rocket" || kind.endsWith("bomb");
    play(explodes ? (kind === "rocket" ? "rocket" : "bomb") : "card");
    if (explodes) this.explode(kind === "rocket", `${side}-play`);
    if (explodes && view.phase !== "over")
      this.stamp(nameOf(kind), true, side === "near" ? "actions" : "near-play");
    if (!isNearlyOut(view, seat)) return readingName(reading);
    play("call");
    return `${readingName(reading)}. ${_("Only %(count)s left!", { count: left })}`;
  }

  /**
   * @private
   * @param {string} word
   * @param {boolean} grand
   * @param {string} zone
   */
  stamp(word, grand, zone = "near-play") {
    shout(this.board, this.box(zone), word, grand);
    return word;
  }

  /**
   * @private
   * @param {boolean} rocket
   * @param {string} zone
   */
  explode(rocket, zone) {
    if (prefersStillness()) return;
    const { x, y, width, height } = this.box(zone);
    const sparks = Array.from({ length: SPARKS }, (_spark, index) => {
      const spark = element("i");
      spark.style.setProperty("--turn", `${index / SPARKS}turn`);
      return spark;
    });
    const node = element("div", rocket ? "blast rocket" : "blast", rocket && element("b"), ...sparks);
    node.style.cssText = `left:${x + width / 2}px;top:${y + height / 2}px`;
    this.board.append(node);
    setTimeout(() => node.remove(), EFFECT_MS + (rocket ? 350 : 0));
    const jolts = [0, -5, 4, -3, 2, 0].map((shift) => ({ transform: `translateY(${shift}px)` }));
    this.board.animate(jolts, { duration: 320, delay: rocket ? 350 : 120 });
  }
}
