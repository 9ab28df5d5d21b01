/**
 * The script of a puzzle's page: it connects the hall's verdicts, the game's table and the bar below it.
 * @import { Puzzle } from "@server/lobby/puzzles"
 * @import { Choice } from "../kit/actions.js"
 * @import { GameScript, Json } from "../kit/types.js"
 * @import { Request } from "./requests.js"
 */
import { ActionBar } from "../kit/actions.js";
import { config, loadGame } from "../kit/config.js";
import { byId, write } from "../kit/dom.js";
import { toast } from "../kit/notices.js";
import { panel } from "../kit/panel.js";
import { mountPreferences } from "../kit/rail.js";
import { play } from "../kit/sound.js";
import { _, pgettext } from "../kit/words.js";
import { explain } from "./explanation.js";
import { Requests } from "./requests.js";
import { PuzzleTable } from "./table.js";

const REPLY_MS = 650;
const SHOWING_MS = 1100;

/** @typedef {"asking" | "waiting" | "doubting" | "wrong" | "solved" | "shown"} Mood */

class PuzzlePage {
  /** @param {GameScript} game */
  constructor(game) {
    this.game = game;
    /** @type {Puzzle} */
    this.puzzle = config.puzzle;
    this.table = new PuzzleTable(game, (action) => this.ask("move", action));
    this.bar = new ActionBar(() => {});
    this.sheet = panel("explanation");
    this.requests = new Requests(this.puzzle, {
      answered: (puzzle, deed) => this.hear(puzzle, deed),
      refused: toast,
    });
    byId("puzzle-bar").append(this.bar.root);
    byId("watch").addEventListener("click", () => this.watch());
    this.settle();
    this.requests.resume(this.puzzle.revision);
    document.addEventListener("visibilitychange", () => document.hidden || this.requests.refresh());
  }

  /**
   * @param {Request["deed"]} deed
   * @param {Json} [action]
   */
  ask(deed, action) {
    void this.requests.send({ deed, body: { revision: this.puzzle.revision, action } });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Request["deed"]} [deed]
   */
  hear(puzzle, deed) {
    if (!deed && puzzle.revision === this.puzzle.revision) return;
    this.puzzle = puzzle;
    const { steps, refutation, choices, verdict } = puzzle;
    if (deed === "hint") return this.say("asking");
    if (!steps.length) return this.settle();
    if (refutation) {
      this.say("wrong");
      play("lose");
      return this.table.play([...steps, ...refutation.steps], { ms: SHOWING_MS });
    }
    // The answer's own moves are slower, and may be skipped by going on.
    this.say(verdict === "right" ? "waiting" : verdict ? "solved" : "shown");
    if (verdict === "solved") play("win");
    const then = () => verdict === "right" && this.say("asking");
    this.table.play(steps, { ms: verdict ? REPLY_MS : SHOWING_MS, choices, then });
  }

  /** Show the position as it stands. */
  settle() {
    const { position, choices, mark } = this.puzzle;
    this.sheet.close();
    this.table.play([position], { choices });
    this.say(choices ? "asking" : mark === "shown" ? "shown" : "solved");
  }

  watch() {
    this.sheet.close();
    this.table.play(this.puzzle.explanation?.steps ?? [this.puzzle.position], { ms: SHOWING_MS });
  }

  /** @param {Mood} mood */
  say(mood) {
    const { hints, explanation, revision, played } = this.puzzle;
    Object.assign(document.body.dataset, { mood, played });
    write(byId("remark"), this.remark(mood));
    this.table.mark(mood === "asking" ? (hints[hints.length - 1]?.marks ?? []) : []);
    byId("reasons").replaceChildren(...(explanation ? explain(this.game, explanation) : []));
    this.bar.prompt = revision;
    this.bar.show(this.choices(mood));
  }

  /** @param {Mood} mood */
  remark(mood) {
    const { hints, played, mark, refutation } = this.puzzle;
    const going = played ? _("Right! Keep going.") : _("Your move. Take your time.");
    return {
      asking: hints[hints.length - 1]?.text ?? going,
      waiting: going,
      doubting: _("Show the answer? This puzzle will then not count for a daily task."),
      wrong: refutation?.text ?? "",
      solved: mark === "perfect" ? _("Solved, with no help at all!") : _("Solved!"),
      shown: _("That is the answer. Now try it yourself."),
    }[mood];
  }

  /**
   * @param {Mood} mood
   * @returns {Choice[]}
   */
  choices(mood) {
    const { hints_left, played, mark } = this.puzzle;
    /** @type {(id: string, label: string, run: () => void, more?: Partial<Choice>) => Choice} */
    const choice = (id, label, run, more) => ({ id, label, run, style: "quiet", ...more });
    const restart = choice("restart", pgettext("puzzle", "Start over"), () => this.ask("restart"), {
      disabled: !played,
    });
    const giveUp = () => this.ask("give-up");
    const answer = pgettext("puzzle", "Answer");
    if (mood === "wrong")
      return [choice("retry", pgettext("puzzle", "Try again"), () => this.settle(), { style: "gold" })];
    // The safe answer comes last, where a second tap on Answer would land.
    if (mood === "doubting")
      return [
        choice("give-up", _("Show the answer"), giveUp, { style: "primary" }),
        choice("keep-trying", pgettext("puzzle", "Keep trying"), () => this.say("asking")),
      ];
    if (mood === "solved" || mood === "shown") {
      const onward = /** @type {HTMLAnchorElement} */ (byId("onward"));
      return [
        choice("explain", _("Explanation"), () => this.sheet.showModal()),
        restart,
        choice("next", onward.text, () => location.assign(onward.href), { style: "gold" }),
      ];
    }
    const doubt = ["new", "tried"].includes(mark) ? () => this.say("doubting") : giveUp;
    return [
      choice("hint", pgettext("puzzle", "Hint"), () => this.ask("hint"), { disabled: !hints_left }),
      restart,
      choice("answer", answer, doubt),
    ].map((each) => (mood === "waiting" ? { ...each, disabled: true } : each));
  }
}

mountPreferences();
const sharing = panel("sharing");
byId("show-sharing").addEventListener("click", () => sharing.showModal());
void loadGame().then((game) => {
  byId("loading").hidden = true;
  new PuzzlePage(game);
});
