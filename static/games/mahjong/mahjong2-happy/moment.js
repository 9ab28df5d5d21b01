/**
 * The panel over the table for the exchange (换牌), a triplet offer, rubbing (搓牌) and fishing (海底捞月).
 * @import { Json } from "../../../kit/types.js"
 * @import { Sea, View } from "@server/games/rules/mahjong/mahjong2_happy"
 * @typedef {{want: (face: string) => void, fish: (place: number) => void}} Handlers
 */
import { button, element } from "../../../kit/dom.js";
import { announce } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, nameOf } from "../../../kit/words.js";
import { TALL, paint, set, tile } from "../common/tiles.js";

const KINDS = [..."mpsz"].flatMap((suit) =>
  [...(suit === "z" ? "1234567" : "123456789")].map((number) => number + suit),
);
/** Pixels around the keys: the panel's padding, and its heading. */
const MARGIN = { across: 20, down: 62 };
const KEY_GAP = 3;
const WIDEST_KEY = 56;

export class Moment {
  /**
   * @param {HTMLElement} board
   * @param {number | null} seat Null for a spectator.
   * @param {Handlers} handlers
   */
  constructor(board, seat, handlers) {
    this.seat = seat;
    this.handlers = handlers;
    this.area = board.appendChild(element("div", "moment-area"));
    this.note = element("p");
    this.kind = "";
    /** @type {HTMLButtonElement[]} */
    this.keys = [];
    this.area.addEventListener("keydown", (event) => this.key(event));
  }

  /**
   * @param {View | null} view
   * @param {Json[]} legal
   * @param {string | null} wanted
   */
  show(view, legal, wanted) {
    const kind = view?.sea ? "fishing" : view?.phase === "exchange" ? "exchange" : (view?.offer?.type ?? "");
    if (kind !== this.kind) this.open(kind, view);
    if (!view || !kind) return;
    if (view.sea) this.showSea(view, view.sea, legal);
    else if (kind === "rub") this.showKinds(view, legal, wanted);
    else if (kind === "triplet") this.note.textContent = _("Give any three of your tiles for these.");
    else if (this.seat === null) this.note.textContent = _("The players are choosing tiles to swap.");
    else if (view.giving) this.note.textContent = _("Waiting for your opponent to choose…");
    else this.note.textContent = _("Swap as many tiles as you like for new ones.");
    // An offer's note is addressed to its player, and a replay may be seen by somebody else.
    if (this.seat === null && view.offer) this.note.textContent = "";
  }

  /**
   * @private
   * @param {string} kind
   * @param {View | null} view
   */
  open(kind, view) {
    this.kind = kind;
    this.keys = [];
    this.area.dataset.kind = kind;
    this.area.replaceChildren();
    if (!view || !kind) return;
    const { want, fish } = this.handlers;
    if (kind === "rub") this.keys = KINDS.map((face) => button("", tile(face), () => want(face)));
    if (view.sea) this.keys = view.sea.tiles.map((_face, place) => button("", tile(null), () => fish(place)));
    /** @type {Record<string, string>} */
    const titles = {
      exchange: _("Opening exchange"),
      triplet: _("Triplet offer"),
      rub: _("Rub the tile"),
      fishing: _("Fishing for the moon"),
    };
    const panel = element(
      "section",
      `moment ${kind}`,
      element("header", "", element("h2", "", titles[kind]), this.note),
      kind === "triplet" && element("div", "tiles", set(Array(3).fill(view.offer?.tile))),
      this.keys.length > 0 && element("div", "keys", ...this.keys),
    );
    panel.setAttribute("aria-label", titles[kind]);
    this.area.append(panel);
    if (!view.offer) return;
    play("chips");
    announce(view.offer.tile ? `${titles[kind]}: ${nameOf(view.offer.tile)}` : titles[kind]);
  }

  /**
   * @private
   * @param {View} view
   * @param {Json[]} legal
   * @param {string | null} wanted
   */
  showKinds(view, legal, wanted) {
    const waits = view.ready_discards[view.players[view.active].drawn[0] ?? ""] ?? [];
    this.note.textContent = _("Turn the tile that you drew into any other.");
    this.keys.forEach((key, index) => {
      const face = KINDS[index];
      const wins = waits.some(({ tile }) => tile === face);
      key.value = face;
      key.disabled = !legal.some(({ tile }) => tile === face);
      key.classList.toggle("wins", wins && !key.disabled);
      key.setAttribute("aria-pressed", String(face === wanted));
      key.title = wins ? _("This tile wins.") : "";
    });
    this.fit([9, 18]);
  }

  /**
   * @private
   * @param {View} view
   * @param {Sea} sea
   * @param {Json[]} legal
   */
  showSea(view, { tiles, tries: count }, legal) {
    const [caught] = view.players[view.active].drawn;
    this.note.textContent =
      view.active === this.seat
        ? _("Turn up a winning tile. Tries left: %(count)s", { count })
        : this.seat === null
          ? _("Tries left: %(count)s", { count })
          : _("Your opponent is fishing. Tries left: %(count)s", { count });
    this.keys.forEach((key, place) => {
      const [face, node] = [tiles[place], /** @type {HTMLElement} */ (key.firstElementChild)];
      if (node.dataset.face !== (face ?? "")) paint(node, face);
      key.value = String(place);
      key.classList.toggle("wins", face === caught);
      // Unlike a disabled button, this one keeps the focus between tries.
      key.setAttribute("aria-disabled", String(!legal.some((action) => action.place === place)));
    });
    this.fit([5, 10]);
  }

  /**
   * Lay the keys out in whichever number of columns makes them largest.
   * @private
   * @param {number[]} layouts
   */
  fit(layouts) {
    const { clientWidth, clientHeight, style } = this.area;
    const widthIn = (/** @type {number} */ columns) =>
      Math.min(
        (clientWidth - MARGIN.across) / columns - KEY_GAP,
        ((clientHeight - MARGIN.down) / Math.ceil(this.keys.length / columns) - KEY_GAP) / TALL,
        WIDEST_KEY,
      );
    const best = layouts.reduce((a, b) => (widthIn(b) > widthIn(a) ? b : a));
    style.setProperty("--columns", String(best));
    style.setProperty("--key", `${Math.floor(widthIn(best))}px`);
  }

  /**
   * Inside the panel, the arrows move among its keys and not along the hand.
   * @private
   * @param {KeyboardEvent} event
   */
  key(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const keys = this.keys.filter((key) => !key.disabled);
    if (!step) return;
    keys[(keys.findIndex((key) => key === event.target) + step + keys.length) % keys.length]?.focus();
    event.preventDefault();
  }
}
