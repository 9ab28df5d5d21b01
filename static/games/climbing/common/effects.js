/**
 * What is heard, shown for a moment and read aloud when something happens.
 * @import { State } from "../../../kit/types.js"
 * @import { ClimbingTable } from "./table.js"
 * @import { View } from "./types.js"
 * @import { PlayEvent, TrickEvent } from "@server/games/rules/climbing/common"
 */
import { element } from "../../../kit/dom.js";
import { announce, shout } from "../../../kit/notices.js";
import { prefersStillness } from "../../../kit/preferences.js";
import { play } from "../../../kit/sound.js";
import { _, playerName } from "../../../kit/words.js";
import { kindName, kindOf, passName, readingName } from "./names.js";

const EFFECT_MS = 1100;
const SPARKS = 14;
const EXPLOSIVE = /bomb$|^rocket$|^straight_flush$/;

export class Effects {
  /** @param {ClimbingTable} table */
  constructor(table) {
    this.table = table;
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
   * @param {TrickEvent | {type: "out"}} event Or one of the game's own.
   * @param {State} state
   * @returns {string | void} What to read aloud.
   */
  show(event, state) {
    const { view, result, seat } = state;
    switch (event.type) {
      case "deal":
        return play("deal");
      case "pass":
        play("draw");
        return passName();
      case "play":
        return this.played(event, view);
      case "out":
        if (result) play(seat === null || result.points[seat] > 0 ? "win" : "lose");
    }
    return this.table.variant.react?.(event, state, this);
  }

  /**
   * @private
   * @param {PlayEvent} event
   * @param {View} view
   */
  played({ seat, reading, left }, view) {
    const kind = kindOf(reading);
    const side = this.table.sides[seat];
    const explodes = EXPLOSIVE.test(kind);
    play(explodes ? (kind === "rocket" ? "rocket" : "bomb") : "card");
    if (explodes) this.explode(kind === "rocket", `${side}-play`);
    if (explodes && view.phase !== "over")
      this.stamp(kindName(reading), true, side === "near" ? "actions" : "near-play");
    if (left === null || !this.table.isNearlyOut(view, seat)) return readingName(reading);
    play("call");
    return `${readingName(reading)}. ${_("Only %(count)s left!", { count: left })}`;
  }

  /**
   * @param {string} word
   * @param {boolean} grand
   * @param {string} zone
   */
  stamp(word, grand, zone = "near-play") {
    shout(this.table.board, this.table.box(zone), word, grand);
    return word;
  }

  /**
   * @private
   * @param {boolean} rocket
   * @param {string} zone
   */
  explode(rocket, zone) {
    if (prefersStillness()) return;
    const { x, y, width, height } = this.table.box(zone);
    const sparks = Array.from({ length: SPARKS }, (_spark, index) => {
      const spark = element("i");
      spark.style.setProperty("--turn", `${index / SPARKS}turn`);
      return spark;
    });
    const node = element("div", rocket ? "blast rocket" : "blast", rocket && element("b"), ...sparks);
    node.style.cssText = `left:${x + width / 2}px;top:${y + height / 2}px`;
    this.table.board.append(node);
    setTimeout(() => node.remove(), EFFECT_MS + (rocket ? 350 : 0));
    const jolts = [0, -5, 4, -3, 2, 0].map((shift) => ({ transform: `translateY(${shift}px)` }));
    this.table.board.animate(jolts, { duration: 320, delay: rocket ? 350 : 120 });
  }
}
