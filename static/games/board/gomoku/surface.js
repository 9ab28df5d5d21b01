/**
 * A point is smaller than a fingertip, so one tap aims and a second places. A mouse or a key places at once.
 * @import { MoveChoices, View } from "@server/games/rules/board/gomoku"
 * @import { Grid } from "../common/grid.js"
 * @import { Scene, Surface } from "../common/types.js"
 */
import { play } from "../../../kit/sound.js";
import { _, nameOf } from "../../../kit/words.js";

const STONES = "xo";
const EDGES = {
  bottom: [..."ABCDEFGHIJKLMNO"],
  left: Array.from({ length: 15 }, (_row, index) => `${15 - index}`),
};
/** @type {Record<string, string>} */
const NAMES = { x: _("Black stone"), o: _("White stone") };
/** @type {Record<string, string>} What a forbidden point is marked with. */
const SIGNS = { double_three: "3·3", double_four: "4·4", overline: "6+" };

/**
 * @param {Grid} grid
 * @param {(move: string) => void} send
 * @returns {Surface<View, MoveChoices>}
 */
export function surface(grid, send) {
  /** @type {Scene<View, MoveChoices>} */
  let scene = { view: null, plies: 0, prompt: null };
  /** @type {string | null} */
  let aim = null;
  grid.showEdges(EDGES);

  function cancel() {
    aim = null;
  }

  /**
   * @param {string} point
   * @param {boolean} isPrecise
   */
  function press(point, isPrecise) {
    if (!scene.prompt || scene.view?.moves.includes(point)) return cancel();
    const isSure = (isPrecise || point === aim) && !scene.view?.forbidden[point];
    aim = isSure ? null : point;
    if (isSure) send(point);
    else play("tap");
  }

  /** @param {Scene<View, MoveChoices>} next */
  function draw(next) {
    if (next.plies !== scene.plies || !next.prompt) cancel();
    scene = next;
    const { view, plies, prompt } = scene;
    const moves = view?.moves.slice(0, plies) ?? [];
    /** @type {Pick<View, "forbidden" | "five">} */
    const { forbidden, five } = view?.moves.length === plies ? view : { forbidden: {}, five: [] };
    const stones = new Map(moves.map((move, ply) => [move, STONES[ply % 2]]));
    grid.root.dataset.next = prompt ? STONES[plies % 2] : "";
    grid.showMen(stones);
    // A finished game reads like a record in a book.
    moves.forEach((move, ply) =>
      grid.men.get(move)?.setAttribute("data-number", view?.ending ? `${ply + 1}` : ""),
    );
    grid.showMarks((point) => {
      const [stone, foul] = [stones.get(point), forbidden[point]];
      grid.points.get(point)?.setAttribute("data-sign", SIGNS[foul] ?? "");
      const marks = [
        point === aim && "aim",
        point === moves[plies - 1] && "last",
        five.includes(point) && "five",
        foul ? "forbidden" : !stone && "free",
      ];
      const words = [point.toUpperCase(), stone && NAMES[stone], foul && whyForbidden(foul)];
      return { marks, label: words.filter(Boolean).join(", ") };
    });

    const point = aim;
    if (!point) return {};
    if (forbidden[point]) return { advice: whyForbidden(forbidden[point]) };
    return {
      advice: _("Tap %(point)s again to place.", { point: point.toUpperCase() }),
      choices: [
        { id: "cancel", label: _("Cancel"), style: "quiet", run: cancel },
        { id: "place", label: _("Place stone"), style: "gold", run: () => press(point, true) },
      ],
    };
  }

  return { draw, press, cancel, celebrate: () => play("discard") };
}

/** @param {string} foul */
const whyForbidden = (foul) => _("Forbidden: %(reason)s", { reason: nameOf(foul) });
