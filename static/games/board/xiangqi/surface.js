/**
 * Tap a piece, and then where it is to go.
 * @import { MoveChoices, View } from "@server/games/rules/board/xiangqi"
 * @import { Grid } from "../common/grid.js"
 * @import { Scene, Surface } from "../common/types.js"
 */
import { shout } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _ } from "../../../kit/words.js";
import { fileNumbers, opener, PIECES } from "./names.js";

const EMPTY = ".";
const START = "RNBAKABNR..........C.....C.P.P.P.P.P..................p.p.p.p.p.c.....c..........rnbakabnr";
const NEARLY_DRAWN_PLIES = 100;

/**
 * @param {Grid} grid
 * @param {(move: string) => void} send
 * @returns {Surface<View, MoveChoices>}
 */
export function surface(grid, send) {
  /** @type {Scene<View, MoveChoices>} */
  let scene = { view: null, plies: 0, prompt: null };
  /** @type {Map<string, string>} */
  let pieces = new Map();
  /** @type {string | null} */
  let lifted = null;
  /** @type {string | null} A move that would end the game by repetition, and waits for a second thought. */
  let doubtful = null;

  function cancel() {
    lifted = doubtful = null;
  }

  /** @param {string} move */
  function commit(move) {
    // The server says what is wrong with an illegal move.
    send(move);
    cancel();
  }

  /** @param {string} point */
  function press(point) {
    const piece = pieces.get(point);
    if (!scene.prompt) return;
    if (piece && isRed(piece) === (scene.plies % 2 === opener(scene.view))) {
      [lifted, doubtful] = [lifted === point ? null : point, null];
      play("tap");
    } else if (lifted && ["loss", "draw"].includes(scene.prompt.repeats[lifted + point]))
      doubtful = lifted + point;
    else if (lifted) commit(lifted + point);
  }

  /** @param {Scene<View, MoveChoices>} next */
  function draw(next) {
    if (next.plies !== scene.plies || !next.prompt) cancel();
    scene = next;
    const { view, plies, prompt } = scene;
    const last = view?.moves[plies - 1] ?? "";
    const checked = view?.check && plies === view.moves.length ? "Kk"[(plies + opener(view)) % 2] : null;
    pieces = piecesAfter(view, plies);
    grid.showEdges(fileNumbers(grid.isTurned));
    grid.showMen(pieces);
    grid.showMarks((point) => {
      const piece = pieces.get(point);
      const isTarget = Boolean(lifted && prompt?.moves.includes(lifted + point));
      const marks = [
        point === lifted && "lifted",
        isTarget && (piece ? "prey" : "target"),
        last.startsWith(point) && "left",
        last.endsWith(point) && "last",
        piece === checked && "checked",
        Boolean(prompt?.moves.some((move) => move.startsWith(point))) && "movable",
      ];
      const words = [
        point,
        piece && PIECES[piece],
        point === lifted && _("Picked up"),
        isTarget && _("Can move here"),
      ];
      return { marks, label: words.filter(Boolean).join(", ") };
    });
    return doubtful ? secondThought(doubtful) : { advice: warning(scene) };
  }

  /** @param {string} move */
  function secondThought(move) {
    const loses = scene.prompt?.repeats[move] === "loss";
    return {
      advice: loses ? _("That loses by perpetual check or chase.") : _("That draws by repetition."),
      choices: [
        { id: "anyway", label: _("Play it anyway"), style: "primary", run: () => commit(move) },
        { id: "cancel", label: _("Cancel"), run: cancel },
      ],
    };
  }

  /** @param {View} view */
  function celebrate({ taken, check, ending }) {
    play(taken[taken.length - 1] === EMPTY ? "discard" : "heavy");
    if (!check || ending) return;
    const { offsetWidth: width, offsetHeight: height } = grid.root;
    shout(grid.root, { x: 0, y: 0, width, height }, _("Check!"), false);
    play("call");
  }

  return { draw, press, cancel, celebrate };
}

/** @param {string} piece */
const isRed = (piece) => piece === piece.toUpperCase();

/** @param {Scene<View, MoveChoices>} scene */
function warning({ view, prompt }) {
  if (!view || !prompt) return undefined;
  if (view.check) return _("You are in check");
  if (view.quiet < NEARLY_DRAWN_PLIES) return undefined;
  return _("No capture for %(count)s moves", { count: Math.floor(view.quiet / 2) });
}

/**
 * Works back from the board as it is now.
 * @param {View | null} view
 * @param {number} plies
 */
function piecesAfter(view, plies) {
  const pieces = new Map(
    [...(view?.board ?? START)].map((piece, index) => [
      "abcdefghi"[index % 9] + Math.floor(index / 9),
      piece,
    ]),
  );
  for (let ply = (view?.moves.length ?? 0) - 1; view && ply >= plies; ply--) {
    const [start, end] = [view.moves[ply].slice(0, 2), view.moves[ply].slice(2)];
    pieces.set(start, pieces.get(end) ?? EMPTY).set(end, view.taken[ply]);
  }
  return new Map([...pieces].filter(([, piece]) => piece !== EMPTY));
}
