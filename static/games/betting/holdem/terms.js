/**
 * The words of the game.
 * @import { Player } from "@server/games/tables/engine"
 * @import { LogLine } from "@server/games/rules/betting/holdem"
 */
import { _, grouped, pgettext, playerName } from "../../../kit/words.js";

/** @param {string} type An action's, or a log entry's. */
export function term(type) {
  /** @type {Record<string, string>} */
  const terms = {
    ante: pgettext("poker", "Ante"),
    small_blind: pgettext("poker", "Small blind"),
    big_blind: pgettext("poker", "Big blind"),
    post: pgettext("poker", "Post"),
    fold: pgettext("poker", "Fold"),
    check: pgettext("poker", "Check"),
    call: pgettext("poker", "Call"),
    bet: pgettext("poker", "Bet"),
    raise: pgettext("poker", "Raise"),
    all_in: pgettext("poker", "All in"),
    return: pgettext("poker", "Returned"),
    show: pgettext("poker", "Show"),
    muck: pgettext("poker", "Muck"),
    win: pgettext("poker", "Wins"),
    flop: pgettext("poker", "Flop"),
    turn: pgettext("poker", "Turn"),
    river: pgettext("poker", "River"),
  };
  return terms[type];
}

/**
 * @param {string} type
 * @param {number} amount
 */
export const withAmount = (type, amount) => (amount ? `${term(type)} ${grouped(amount)}` : term(type));

/**
 * @param {number} index
 * @param {number} count
 */
export function potName(index, count) {
  if (count === 1) return pgettext("poker", "Pot");
  return index ? _("Side pot %(number)s", { number: index }) : _("Main pot");
}

/**
 * @param {(Player | null)[]} people
 * @param {number} seat
 */
export function who(people, seat) {
  const person = people[seat];
  return person ? playerName(person) : _("Seat %(number)s", { number: seat + 1 });
}

/**
 * @param {LogLine} entry
 * @param {(Player | null)[]} people
 */
export const describe = ([type, seat, amount], people) =>
  seat === null ? term(type) : `${who(people, seat)} · ${withAmount(type, amount)}`;
