/**
 * The table of Guandan.
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { Effects } from "../common/effects.js"
 * @import { Held, Variant } from "../common/types.js"
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/climbing/guandan"
 * @typedef {State<View, GameEvent, Choices, Details>} TableState
 */
import { element, picture } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { _, pgettext } from "../../../kit/words.js";
import { card, cardName, paint } from "../../common/cards.js";
import { rankName } from "../common/names.js";
import { fill } from "../common/panels.js";
import { ClimbingTable } from "../common/table.js";
import { passedName } from "./account.js";
import { Arrangement } from "./arrangement.js";
import { between, layOut, PILE } from "./layout.js";
import * as panels from "./panels.js";
import { ranksAt, readingsOf } from "./readings.js";
import { Tools } from "./tools.js";

export { account } from "./account.js";

const HAND_SIZE = 27;
/** @type {Record<string, number>} */
const SET_SIZES = { pair: 2, triple: 3 };

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const arrangement = new Arrangement();
  /** @type {Variant<View, GameEvent, Choices, Details>} */
  const variant = {
    dealt: HAND_SIZE + 3 * PILE,
    copies: 8,
    ranks: ({ level }) => [...ranksAt(level)].reverse().join(""),
    layOut: (view, box) => layOut(view, kit.seat, arrangement.columns(view.level), box),
    readings: readingsOf,
    moments: { tube: "pairs", plate: "plate", straight_flush: "flush", rocket: "jokers" },
    wild: panels.wildOf,
    roles: (view, seat) => panels.roles(view, seat, kit.seats.own),
    choices: ({ phase }) =>
      phase === "play"
        ? null
        : [{ id: "play", label: givingName(phase), style: "gold", run: () => give(phase) }],
    advice,
    react,
    refine,
    between,
    paint: paintWithSuit,
    drawn: () => tools.draw(),
    keys: { f: () => tools.findFlush(), g: () => tools.group(), r: () => tools.reset() },
  };
  const table = new ClimbingTable(board, kit, variant);
  const { selection } = table.controls;
  const tools = new Tools(table, arrangement);
  const levels = table.stakes.appendChild(element("div", "levels"));
  const exchanges = table.seats.map(({ spot }) => spot.appendChild(element("div", "exchange")));
  board.classList.toggle("watched", kit.seats.watching);

  /** @param {string} type */
  function give(type) {
    kit.act({ type, cards: selection.cards });
  }

  /**
   * One tap takes a whole group, or as many of a rank as the play to beat has.
   * @param {Held[]} swept
   * @param {View} view
   */
  function refine([tapped, ...others], { phase, to_beat }) {
    if (others.length || phase !== "play") return null;
    const group = arrangement.groupOf(tapped.slot);
    if (group.length) return selection.hand.filter(({ slot = 0 }) => group.includes(slot));
    const size = table.controls.prompt && SET_SIZES[to_beat?.split(":")[0] ?? ""];
    const alike = selection.hand.filter(
      (each) => each !== tapped && each.x === tapped.x && each.face[0] === tapped.face[0],
    );
    return size && alike.length >= size - 1 ? [tapped, ...alike.slice(1 - size)] : null;
  }

  return (/** @type {TableState} */ state) => {
    const { view } = state;
    const isNewPrompt = state.prompt?.id !== table.state?.prompt?.id;
    arrangement.update(state.hand, view?.players[kit.seat].cards ?? [], tools.raised);
    board.classList.toggle("over", view?.phase === "over");
    fill(levels, view && [view.level, view.levels, view.failures, view.side], () =>
      view ? panels.levels(view, kit.seat, !kit.seats.watching) : [],
    );
    exchanges.forEach((node, seat) => {
      const parts = view ? panels.exchange(view, seat) : [];
      fill(node, parts, () => parts.map(([word, face]) => element("span", "", word, face && card(face))));
    });
    table.draw(state);
    if (isNewPrompt && state.prompt && view?.phase === "tribute") selection.set(state.prompt.default.cards);
  };
}

/**
 * In a column only the top of a card shows, so its suit goes beside its rank.
 * @param {HTMLElement} node
 * @param {string | null} face
 */
function paintWithSuit(node, face) {
  paint(node, face);
  if (face && face[1] !== "j")
    node.appendChild(picture("cards.svg", `suit-${face[1]}`, "-11 -11 22 22")).classList.add("suit");
}

/** @param {string} type */
const givingName = (type) =>
  type === "tribute" ? pgettext("tribute", "Pay") : pgettext("tribute", "Give back");

/** @param {View} view */
function advice({ phase }) {
  if (phase === "tribute") return _("Pay your highest card");
  return phase === "return" ? _("Give back a 10 or lower") : "";
}

/**
 * @param {GameEvent} event
 * @param {TableState} state
 * @param {Effects} effects
 * @returns {string | void}
 */
function react(event, { view, result }, effects) {
  if (!view) return;
  switch (event.type) {
    case "tribute":
    case "return":
      return given(event, view, effects);
    case "resisted":
      play("heavy");
      return effects.moment("resisted", _("No tribute"), event.seats[0]);
    case "start":
      return view.resisted.length
        ? undefined
        : effects.stamp(_("Level %(rank)s", { rank: rankName(view.level) }), "naming");
    case "inherited":
      play("call");
      return effects.stamp(_("Partner leads"), `${effects.table.sides[event.seat]}-play`);
    case "out":
      if (result?.details.attempt === "passed")
        return effects.moment("jokers", passedName(view), event.seat, "actions");
      if (!result) play("heavy");
      return effects.moment("out", panels.placeName(event.place), event.seat, "actions");
  }
}

/**
 * An ingot goes to whoever gets the card.
 * @param {Extract<GameEvent, {card: string}>} event
 * @param {View} view
 * @param {Effects} effects
 */
function given({ type, seat, card: face }, { tributes }, effects) {
  play("card");
  const isPaid = type === "tribute";
  const tribute = tributes.find(({ payer, receiver }) => seat === (isPaid ? payer : receiver));
  // Of two tributes, neither has a receiver until both are paid.
  const to = (isPaid ? tribute?.receiver : tribute?.payer) ?? seat;
  if (to !== seat && to === effects.table.kit.seat) effects.glint([face]);
  return `${effects.moment("tribute", givingName(type), to)} ${cardName(face)}`;
}
