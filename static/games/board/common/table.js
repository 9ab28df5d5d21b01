/**
 * The table of any board game: the players and their clocks, the move list and the action bar.
 * @import { TableEvent } from "@server/games/tables/engine"
 * @import { BoardView, Details, GameEvent } from "@server/games/rules/board/common"
 * @import { Choice } from "../../../kit/actions.js"
 * @import { Kit, State } from "../../../kit/types.js"
 * @import { BoardScript } from "./types.js"
 */
import { element } from "../../../kit/dom.js";
import { announce, shout } from "../../../kit/notices.js";
import { play } from "../../../kit/sound.js";
import { _, nameOf } from "../../../kit/words.js";
import { Clocks } from "./clocks.js";
import { fit } from "./fit.js";
import { Grid } from "./grid.js";
import { man } from "./men.js";
import { Record } from "./record.js";
import { Requests } from "./requests.js";

/**
 * @template {BoardView} View
 * @template MoveChoices
 * @param {BoardScript<View, MoveChoices>} script
 * @param {HTMLElement} board
 * @param {Kit} kit
 */
export function mountMatch(script, board, kit) {
  const { seat, seats, actions } = kit;
  /** @type {State<View, GameEvent, MoveChoices, Details> | null} */
  let state = null;
  /** @type {number | null} */
  let lookingAt = null;
  let { sides } = script;

  const grid = new Grid(script.plan, (point, isPrecise) => {
    if (lookingAt === null) surface.press(point, isPrecise);
    look(null);
  });
  grid.root.setAttribute("aria-label", _("Game board"));
  const surface = script.surface(grid, (move) => kit.act({ type: "move", move }), kit);
  const [clocks, record, requests] = [new Clocks(seats, seat), new Record(look), new Requests(kit, draw)];
  const tokens = seats.plates.map(() => element("span", "token"));
  const [near, far] = [seat, 1 - seat].map((each) =>
    element(
      "div",
      each === seat ? "side near" : "side far",
      seats.plates[each].root,
      tokens[each],
      clocks.faces[each],
    ),
  );
  board.append(far, grid.root, near, actions.root, record.root);
  new ResizeObserver(() => fit(board, grid)).observe(board);
  fit(board, grid);
  board.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    surface.cancel();
    look(null);
  });

  /** @param {number | null} plies */
  function look(plies) {
    lookingAt = plies === state?.view?.moves.length ? null : plies;
    draw();
  }

  function draw() {
    const view = state?.view ?? null;
    const plies = lookingAt ?? view?.moves.length ?? 0;
    // With nobody to move, a prompt is the game's own, as when Go's dead stones are marked.
    const mayMove = view?.to_move !== 1 - seat && lookingAt === null;
    grid.turn(script.plan.turns && view !== null && (view.first ^ (script.opener?.(view) ?? 0)) !== seat);
    // For exporting the position that is shown.
    board.dataset.ply = String(plies);
    grid.root.classList.toggle("past", lookingAt !== null);
    const prompt = (mayMove && state?.prompt) || null;
    const own = surface.draw({ view, plies, prompt, hand: state?.hand ?? null });
    record.show(view ? script.written(view) : [], plies);
    if (!view) return actions.show([]);

    const now = [{ id: "now", label: _("Back to the game"), style: "gold", run: () => look(null) }];
    const past = lookingAt !== null && {
      advice: script.countsPlies
        ? _("After move %(number)s", { number: plies })
        : _("Move %(number)s", { number: Math.ceil(plies / 2) }),
      choices: now,
    };
    const redrawing = (/** @type {Choice} */ choice) => ({ ...choice, run: () => (choice.run(), draw()) });
    const usual = [...(own.more ?? []).map(redrawing), ...requests.choices(view)];
    const bar = requests.question(view) ?? (past || { ...own, choices: own.choices?.map(redrawing) });
    actions.show(bar.choices ?? usual, bar.advice ?? status(view));
  }

  /** @param {View} view */
  function status({ ending, request, to_move, first }) {
    if (ending) return state?.result?.void ? _("Hand voided") : nameOf(ending.reason);
    if (request) return request.wanted === "draw" ? _("A draw is on offer…") : _("Asking to take back…");
    if (to_move === seat && !seats.watching) return _("Your move");
    return _("%(side)s to move", { side: sides[Number(to_move !== first)].name });
  }

  /**
   * @param {View} view
   * @param {(GameEvent | TableEvent)[]} events
   */
  function react(view, events) {
    for (const event of events) {
      requests.hear(event);
      surface.hear?.(event);
    }
    if (events.some(({ type }) => type === "move")) {
      surface.celebrate(view);
      announce(`${sides[(view.moves.length - 1) % 2].name} ${script.written(view)[view.moves.length - 1]}`);
    } else if (events.some(({ type }) => type === "start")) play("prompt");
    if (!view.ending || !events.some(({ type }) => ["move", "granted", "lost", "agreed"].includes(type)))
      return;
    if (state?.result?.void) return;
    const { reason, winner } = view.ending;
    const { offsetLeft: x, offsetTop: y, offsetWidth: width } = grid.root;
    shout(board, { x, y, width, height: width / 3 }, nameOf(reason), false);
    play(winner === null ? "call" : winner === seat || seats.watching ? "win" : "lose");
  }

  return (/** @type {State<View, GameEvent, MoveChoices, Details>} */ next) => {
    const view = next.view;
    if (next.hand !== state?.hand || view?.moves.length !== state?.view?.moves.length) lookingAt = null;
    if (view) {
      sides = script.sidesIn?.(view) ?? sides;
      const seated = tokens.map((_token, each) => each ^ view.first);
      tokens.forEach((token, each) => {
        const { face } = sides[seated[each]];
        if (token.firstElementChild?.getAttribute("data-face") !== face) token.replaceChildren(man(face));
      });
      seats.showRoles(seated.map((side) => [sides[side].name, ...(script.badges?.(view, side) ?? [])]));
    }
    state = next;
    clocks.update(view);
    draw();
    if (view) react(view, next.events);
  };
}
