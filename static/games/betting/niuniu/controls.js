/**
 * The buttons of each phase, their keys, and the peek at the last card.
 * @import { State } from "./types.js"
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Json, Kit } from "../../../kit/types.js"
 * @import { View } from "@server/games/rules/betting/niuniu"
 */
import { announce } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, nameOf } from "../../../kit/words.js";
import { bidName } from "./labels.js";

const BETS = [1, 2, 3, 4, 5];

export class Controls {
  /**
   * @param {Kit} kit
   * @param {() => void} redraw
   */
  constructor(kit, redraw) {
    this.kit = kit;
    this.redraw = redraw;
    /** @type {State | null} */
    this.state = null;
    /** @type {string | null} The hand in which the player has looked at their last card. */
    this.peeked = null;
    addEventListener("keydown", (event) => this.press(event));
  }

  /** The last card is the thrill of the game, so it lies face down until its owner turns it. */
  get canPeek() {
    return this.state?.prompt?.default.type === "show" && this.peeked !== this.state.hand;
  }

  /** @private */
  get holding() {
    return this.state?.view?.players[this.kit.seat]?.hand;
  }

  peek() {
    if (!this.state || !this.holding || !this.canPeek) return;
    this.peeked = this.state.hand;
    play("card");
    announce(nameOf(this.holding.kind));
    this.redraw();
  }

  /**
   * @param {State} state
   * @returns {View | null} The view as the player has seen it so far.
   */
  update(state) {
    this.state = state;
    this.offer(state.prompt?.actions ?? []);
    /** @type {View | null} */
    const view = state.view;
    if (!view || !this.canPeek) return view;
    const players = view.players.map((player, seat) =>
      player && seat === this.kit.seat
        ? { ...player, cards: [...player.cards.slice(0, -1), null], hand: null }
        : player,
    );
    return { ...view, players };
  }

  /**
   * @private
   * @param {Json[]} legal
   */
  offer(legal) {
    const { actions, act } = this.kit;
    /** @type {(action: Json, label: string, style: string) => Choice} */
    const choice = (action, label, style) => ({
      id: `${action.type}${action.times ?? ""}`,
      label,
      style,
      run: () => act(action),
    });
    const type = legal[0]?.type;
    if (type === "bid") {
      const [pass, ...bids] = legal;
      const choices = bids.map((bid) => choice(bid, `×${bid.times}`, "primary"));
      actions.show([choice(pass, bidName(0), "quiet"), ...choices], _("Bid for the bank?"));
    } else if (type === "bet") {
      const choices = BETS.map((times) => ({
        ...choice({ type, times }, `×${times}`, "gold"),
        disabled: !legal.some((each) => each.times === times),
      }));
      const short = legal.length < BETS.length;
      actions.show(choices, short ? _("You or the banker cannot cover a higher bet.") : _("Place your bet."));
    } else if (type === "show" && this.holding) {
      const peek = { id: "peek", label: _("Peek"), style: "quiet", run: () => this.peek() };
      const show = choice(legal[0], _("Turn up"), "primary");
      if (this.canPeek) actions.show([peek, show], _("Tap your last card to peek at it."));
      else actions.show([show], working(this.holding));
    } else {
      actions.show([]);
    }
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  press({ key, target, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey || repeat || document.querySelector("dialog[open]")) return;
    const { actions } = this.kit;
    if (/^\d$/.test(key)) (actions.button(`bid${key}`) ?? actions.button(`bet${key}`))?.click();
    // A button that has the focus keeps these two keys for itself.
    else if (target instanceof HTMLButtonElement) return;
    else if (key === " ") this.peek();
    else if (key === "Enter") actions.button("show")?.click();
  }
}

/**
 * The sums behind a bull, for those who are learning to see it.
 * @param {import("@server/games/rules/betting/niuniu").Holding} hand
 */
function working({ kind, groups }) {
  if (kind === "no_bull") return _("No three cards add up to a multiple of 10.");
  if (groups[0].length !== 3) return nameOf(kind);
  const sums = groups.map((cards) => {
    const values = cards.map((face) => "A23456789".indexOf(face[0]) + 1 || 10);
    return `${values.join(" + ")} = ${values.reduce((sum, value) => sum + value)}`;
  });
  return sums.join("\u2003\u2003");
}
