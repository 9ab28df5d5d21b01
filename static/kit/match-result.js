/**
 * The part of a result sheet that tells of a match's end: who won it, and everybody's place.
 * @import { Match } from "@server/games/tables/engine"
 * @import { Result } from "./types.js"
 */
import { element, emblem } from "./dom.js";
import { _, grouped, listed, playerName, signed } from "./words.js";

/**
 * @param {Match} match
 * @param {Pick<Result, "players" | "beans" | "by_match">} result
 * @param {number} seat The reader's, if they played.
 */
export function matchResult({ places, points, levels, played }, { players, beans, by_match }, seat) {
  const ranked = players
    .flatMap((player, each) =>
      player && places ? { each, name: playerName(player), place: places[each] } : [],
    )
    .sort((a, b) => a.place - b.place);
  const winners = ranked.filter(({ place }) => place === 1);
  const names = listed(winners.map(({ name }) => name));
  let verdict = _("The match goes to %(names)s", { names });
  if (winners.length === ranked.length) verdict = _("The match is drawn");
  else if (winners.some(({ each }) => each === seat)) verdict = _("You have won the match");
  const rows = ranked.map(({ each, name, place }) =>
    element(
      "li",
      each === seat ? "own" : "",
      element("span", "", String(place)),
      element("span", "name", name),
      element(by_match && beans ? "span" : "b", "", signed(points[each])),
      by_match && beans ? element("b", "beans", `${signed(beans[each])} `, emblem("bean")) : null,
    ),
  );
  return element(
    "section",
    "match-result",
    element("p", "soft", _("Match over · Hands played: %(played)s", { played })),
    element("p", "match-winner", verdict),
    // A match of levels is not won on points.
    !levels.length && element("ol", by_match && beans ? "paid" : "", ...rows),
  );
}

/**
 * Where a game is staked by the match, the hand alone: how each score moved, deposits included, and no beans.
 * @param {Result} result
 * @returns {Result}
 */
export function handAlone(result) {
  const deposited = result.by_match?.deposited;
  if (!deposited) return result;
  const points = result.points.map((won, seat) => won - deposited[seat]);
  return { ...result, points, base: null, beans: null, cuts: null };
}

/**
 * From a seat's hands to its beans, before any cut.
 * @param {Result} result
 * @param {number} seat
 */
export function matchSteps({ match, by_match: part, base }, seat) {
  if (!match?.places || !part) return [];
  const points = match.points[seat];
  const sum = _("%(hands)s (all hands) %(bonus)s (place %(place)s) = %(points)s points", {
    hands: signed(points - part.bonus[seat]),
    bonus: signed(part.bonus[seat]),
    place: match.places[seat],
    points: signed(points),
  });
  if (!base || !part.uncut || !points) return [sum];
  const size = grouped(Math.abs(points));
  const worth = _("%(points)s × base %(base)s = %(beans)s beans", {
    points: part.points_per_base > 1 ? `${size} ÷ ${grouped(part.points_per_base)}` : size,
    base: grouped(base),
    beans: grouped(Math.abs(part.uncut[seat])),
  });
  return [sum, worth];
}

/**
 * Empty unless beans were staked on this hand's match. lobby/butler/records/matches.py says the same.
 * @param {Result} result
 */
export function ofStakes({ by_match: part }) {
  if (!part?.stakes) return "";
  return {
    held: _("Beans are settled once, when the match ends."),
    paid: _("These beans are for the whole match."),
    returned: _("The match was called off, so every stake goes back."),
  }[part.stakes];
}
