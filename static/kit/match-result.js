/**
 * The part of a result sheet that tells of a match's end: who won it, and everybody's place.
 * @import { Match } from "@server/games/tables/engine"
 * @import { Result } from "./types.js"
 */
import { element } from "./dom.js";
import { _, listed, playerName, signed } from "./words.js";

/**
 * @param {Match} match
 * @param {Result["players"]} players
 * @param {number} seat The reader's, if they played.
 */
export function matchResult({ places, points, levels, played }, players, seat) {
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
      element("b", "", signed(points[each])),
    ),
  );
  return element(
    "section",
    "match-result",
    element("p", "soft", _("Match over · Hands played: %(played)s", { played })),
    element("p", "match-winner", verdict),
    // A match of levels is not won on points.
    !levels.length && element("ol", "", ...rows),
  );
}
