/**
 * The table of Dou Dizhu and its variants.
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Kit, Prompt, State } from "../../../kit/types.js"
 * @import { Effects } from "../common/effects.js"
 * @import { Variant } from "../common/types.js"
 * @import { Choices, Details, GameEvent, View } from "@server/games/rules/climbing/doudizhu"
 * @typedef {State<View, GameEvent, Choices, Details>} TableState
 */
import { element } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { _, nameOf } from "../../../kit/words.js";
import { inRows, row } from "../common/layout.js";
import { rankName } from "../common/names.js";
import { readingsOf } from "../common/patterns.js";
import { ClimbingTable } from "../common/table.js";
import { roleName, wordName } from "./names.js";
import * as panels from "./panels.js";

export { account } from "./account.js";

const HAND_SIZE = 17;

/**
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mount(board, kit) {
  const { plates } = kit.seats;
  /** @type {Variant<View, GameEvent, Choices, Details>} */
  const variant = {
    dealt: plates.length * HAND_SIZE + 3,
    copies: 4,
    ranks: () => "RB2AKQJT9876543",
    layOut: (view, box) => [
      ...(view.landlord === null ? row(view.kitty, "kitty", box("kitty")) : []),
      ...inRows(view, kit.seat, box),
    ],
    readings: readingsOf,
    wild: panels.wildOf,
    roles: panels.roles,
    speech: panels.speech,
    handicap: (view, seat) => view.players[seat].handicap,
    choices: (view, prompt) => choices(view, prompt, kit),
    react,
  };
  const table = new ClimbingTable(board, kit, variant);
  const [kitty, wild, multiplier] = ["kitty", "wild", "multiplier"].map((name) => element("div", name));
  kitty.setAttribute("role", "group");
  kitty.setAttribute("aria-label", _("The landlord's cards"));
  table.areas.kitty = kitty;
  table.stakes.append(kitty, wild, multiplier);

  return (/** @type {TableState} */ state) => {
    const { view } = state;
    // A card's picture blinks when it is drawn afresh.
    if (kitty.dataset.shown !== String(view?.kitty)) {
      kitty.dataset.shown = String(view?.kitty);
      kitty.replaceChildren(...(view ? panels.kitty(view) : []));
      wild.replaceChildren(...(view ? panels.wildRank(view) : []));
    }
    multiplier.replaceChildren(...(view ? panels.multiplier(view) : []));
    plates.forEach(({ root }, seat) => root.classList.toggle("landlord", view?.landlord === seat));
    table.draw(state);
  };
}

/**
 * @param {View} view
 * @param {Prompt<Choices>} prompt
 * @param {Kit} kit
 * @returns {Choice[]}
 */
function choices({ phase }, { actions }, kit) {
  const mayRob = actions.some(({ type }) => type === "rob");
  const passWord =
    phase === "play" ? "pass" : phase === "double" ? "no_double" : mayRob ? "no_rob" : "no_call";
  return actions.map((action) => ({
    id: action.type + (action.points ?? ""),
    label: wordName(action.type === "pass" ? passWord : action.type, action.points),
    style: action.type === "pass" || action.type === "show" ? "" : "gold",
    run: () => kit.act(action),
  }));
}

/**
 * @param {GameEvent} event
 * @param {TableState} state
 * @param {Effects} effects
 * @returns {string | void}
 */
function react(event, { view }, effects) {
  switch (event.type) {
    case "bid":
      play(event.word.startsWith("no_") ? "draw" : "call");
      return wordName(event.word, event.points);
    case "all_passed":
      return effects.stamp(_("Nobody bids: dealing again"), false);
    case "landlord":
      play("heavy");
      if (!event.wild) return roleName(true);
      return `${roleName(true)}. ${effects.stamp(_("%(rank)s is wild", { rank: rankName(event.wild) }), true)}`;
    case "doubles":
      return event.doubles.includes(true) ? play("chips") : undefined;
    case "show":
      play("call");
      return effects.stamp(`${nameOf("shown")} ×2`, false);
    case "out": {
      const sweep = view?.parts.find(([id]) => id.endsWith("spring"));
      if (sweep) return effects.stamp(`${nameOf(sweep[0])} ×2`, true, "actions");
    }
  }
}
