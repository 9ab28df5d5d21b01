/**
 * The player's side of the special moments: picking tiles to give, and confirming a choice.
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Stage } from "../../../kit/stage.js"
 * @import { Json, Kit, State } from "../../../kit/types.js"
 * @import { Choices, Details, GameEvent, Give, View } from "@server/games/rules/mahjong/mahjong2_happy"
 */
import { element } from "../../../kit/dom.js";
import { toast } from "../../../kit/notices.js";
import { _, nameOf } from "../../../kit/words.js";
import { Controls } from "../common/controls.js";
import { Moment } from "./moment.js";

export class HappyControls extends Controls {
  /**
   * @param {Stage} stage
   * @param {Kit} kit
   * @param {HTMLElement} board
   */
  constructor(stage, kit, board) {
    super(stage, kit);
    /** @type {View | null} */
    this.happy = null;
    /** @type {Give | null} */
    this.give = null;
    /** @type {HTMLElement[]} The tiles that are to be given. */
    this.picked = [];
    /** @type {HTMLElement[]} Those that came by the last swap. */
    this.fresh = [];
    /** @type {string | null} The kind that the drawn tile is to be rubbed into. */
    this.wanted = null;
    /** @type {State["events"] | null} */
    this.heard = null;
    this.moment = new Moment(board, kit.seats.own, {
      want: (face) => this.want(face),
      fish: (place) => this.send("fish", (action) => action.place === place),
    });
  }

  /** @param {State<View, GameEvent, Choices, Details>} state */
  update(state) {
    const { view, prompt, events } = state;
    const swap = events !== this.heard && events.find((event) => event.type === "swap");
    if (prompt?.id !== this.prompt) {
      if (this.give) this.lifted = null;
      this.wanted = null;
      this.picked = [];
    }
    if (view?.giving) this.picked = this.nodesOf(view.giving);
    if (swap) this.fresh = this.nodesOf(swap.took);
    else if (view?.phase !== "play" && view?.active !== this.kit.seat) this.fresh = [];
    this.heard = events;
    this.happy = view;
    this.give = prompt?.give ?? null;
    super.update(state);
  }

  /**
   * @private
   * @param {string} type
   * @param {(action: Json) => boolean} fits
   */
  send(type, fits = () => true) {
    const action = this.legal.find((each) => each.type === type && fits(each));
    if (action) this.kit.act(action);
  }

  /**
   * One tap picks a kind, and a second takes it.
   * @private
   * @param {string} face
   */
  want(face) {
    if (face === this.wanted) return this.send("rub", ({ tile }) => tile === face);
    this.wanted = face;
    this.lift(null);
  }

  /**
   * @protected
   * @param {HTMLElement | null} node
   */
  press(node) {
    if (!node || !this.give) return super.press(node);
    if (this.picked.includes(node)) this.picked = this.picked.filter((each) => each !== node);
    else if (this.picked.length < this.give.most) this.picked.push(node);
    else return toast(_("Put one of the three back first."));
    this.lift(node);
  }

  /**
   * While tiles are being picked, the lifted one is only where the keyboard is.
   * @protected
   * @param {HTMLElement} node
   */
  isRaised(node) {
    return this.give || this.happy?.giving ? this.picked.includes(node) : super.isRaised(node);
  }

  /** @protected */
  draw() {
    super.draw();
    const { hand, happy } = this;
    for (const { node, face, zone } of this.stage.placed) {
      const blossom = node.querySelector(".blossom");
      if (face !== happy?.bonus || /pool|river/.test(zone)) blossom?.remove();
      else if (!blossom) node.append(element("i", "blossom"));
      node.classList.toggle("fresh", hand.includes(node) && this.fresh.includes(node));
    }
    this.moment.show(happy, this.kit.actions.autoplay ? [] : this.legal, this.wanted);
  }

  /**
   * @protected
   * @returns {Choice[]}
   */
  choices() {
    const choices = super.choices();
    const { give, wanted, picked } = this;
    const pass = choices.find(({ id }) => id === "pass");
    if (pass && give?.type === "exchange") pass.label = _("Keep all");
    if (give && picked.length >= give.least) {
      const tiles = picked.map((node) => node.dataset.face);
      const label = _("Swap %(count)s", { count: tiles.length });
      const run = () => this.kit.act({ type: give.type, tiles });
      return [{ id: give.type, label, style: "gold", run }, ...choices];
    }
    if (wanted) {
      const label = _("Rub into %(tile)s", { tile: nameOf(wanted) });
      return [{ id: "rub", label, style: "gold", run: () => this.want(wanted) }, ...choices];
    }
    return choices;
  }

  /** @protected */
  advice() {
    const { give, picked } = this;
    if (!give || picked.length >= give.least) return super.advice();
    if (give.type === "exchange") return _("Tap the tiles to swap.");
    return _("Tiles still to pick: %(count)s", { count: give.least - picked.length });
  }
}
