/**
 * Writes out a finished puzzle's explanation: its line of play, or what each discard leaves.
 * @import { Discard, Explanation, Step } from "@server/lobby/puzzles"
 * @import { GameScript } from "../kit/types.js"
 */
import { cardRow } from "../games/common/cards.js";
import { element } from "../kit/dom.js";
import { _, pgettext } from "../kit/words.js";

/**
 * @param {GameScript} game
 * @param {Explanation} explanation
 */
export function explain(game, { text, steps, discards }) {
  const shown = game.drawTile ? discardList(game.drawTile, discards) : line(game, steps.slice(1));
  return [element("p", "", text), shown];
}

/**
 * @param {GameScript} game
 * @param {Step[]} steps
 */
function line(game, steps) {
  const rounds = steps.flatMap((step, index) => (step.seat === 0 ? [[step, steps[index + 1]]] : []));
  const heads = ["", pgettext("puzzle", "Your move"), pgettext("puzzle", "The reply")];
  const rows = rounds.map(([own, reply], index) =>
    element(
      "tr",
      "",
      element("td", "", `${index + 1}.`),
      element("td", "", written(game, own)),
      element("td", "", reply && reply.seat !== 0 ? written(game, reply) : ""),
    ),
  );
  const head = element("tr", "", ...heads.map((each) => element(each ? "th" : "td", "", each)));
  return element("table", "line", head, ...rows);
}

/**
 * @param {GameScript} game
 * @param {Step} step
 */
function written(game, { view, action }) {
  if (game.written) return game.written(view).pop() ?? "";
  return action?.cards ? cardRow([...action.cards].reverse(), "fanned") : pgettext("puzzle", "Pass");
}

/**
 * Those that set the hand back are only named.
 * @param {(face: string) => HTMLElement} tile
 * @param {Discard[]} discards Best first.
 */
function discardList(tile, discards) {
  const [best] = discards;
  const near = discards.filter(({ distance }) => distance === best.distance);
  const far = discards.filter(({ distance }) => distance > best.distance);
  const rows = near.map(({ tile: face, improving, total }) => {
    const isBest = total === best.total;
    const count = element("span", "total", _("%(count)s tiles", { count: total }));
    if (isBest) count.append(element("b", "", pgettext("puzzle", "Best")));
    const tiles = Object.entries(improving).map(([each, left]) =>
      element("span", "improving", tile(each), `×${left}`),
    );
    return element("li", isBest ? "best" : "", tile(face), count, element("span", "tiles", ...tiles));
  });
  const worse = element("span", "tiles", ...far.map((each) => tile(each.tile)));
  if (far.length) rows.push(element("li", "far", element("span", "", _("Further from ready")), worse));
  return element("ul", "discards", ...rows);
}
