"""Describe a puzzle to its player, for the page and the API. Nothing else decides what they are sent."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext

from games.puzzles.contract import SOLVER, Attempt, Explanation, Kind, Ply, Text
from games.rules.contract import Aid, Payload
from lobby.puzzles import ladders, payloads
from lobby.puzzles.services import Sitting


def describe(sitting: Sitting) -> payloads.Puzzle:
    """The explanation comes only with a finished position, which the player reached or gave up for."""
    kind, record, attempt, answer = sitting.kind, sitting.record, sitting.attempt, sitting.answer
    puzzle, hints = attempt.puzzle, sitting.hints
    given = hints[: record.hints_open]
    explanation = None
    if attempt.is_solved:
        explanation = _explanation(kind, kind.explain(puzzle))
        explanation["steps"].insert(0, _position(kind, kind.start(puzzle).state))
    return {
        "kind": kind.id,
        "number": puzzle.number,
        "game": kind.game.id,
        "level": puzzle.level,
        "terms": say(kind.terms(puzzle)),
        "revision": record.revision,
        "mark": ladders.mark_of(record),
        "played": len(attempt.actions),
        "position": _position(kind, attempt.state),
        "choices": _choices(kind, attempt),
        "hints": [{"text": say(hint.text), "marks": list(hint.marks)} for hint in given],
        "hints_left": len(hints) - len(given),
        "verdict": answer.verdict.value if answer else None,
        "steps": _steps(kind, sitting.plies),
        "refutation": _explanation(kind, answer.refutation) if answer and answer.refutation else None,
        "explanation": explanation,
    }


def say(text: Text) -> str:
    values = {name: gettext(each) if isinstance(each, str) else each for name, each in text.values.items()}
    return gettext(text.message) % values


def _choices(kind: Kind, attempt: Attempt) -> Payload | None:
    """The game's own Hint button knows nothing of the puzzle, and would mislead."""
    choices = kind.choices(attempt)
    return (
        kind.game.choices_without(choices, Aid.HINTS) if choices and Aid.HINTS in kind.game.aids else choices
    )


def _explanation(kind: Kind, explanation: Explanation) -> payloads.Explanation:
    return {
        "text": say(explanation.text),
        "steps": _steps(kind, explanation.line),
        "discards": [
            {"tile": tile, "distance": distance, "improving": dict(improving), "total": total}
            for tile, distance, improving, total in explanation.discards
        ],
    }


def _steps(kind: Kind, plies: Iterable[Ply]) -> list[payloads.Step]:
    steps = []
    for ply in plies:
        step = _position(kind, ply.state)
        step["events"] = [seen for event in ply.events if (seen := event.seen_by(SOLVER))]
        step["seat"], step["action"] = ply.seat, ply.action
        steps.append(step)
    return steps


def _position(kind: Kind, state: Any) -> payloads.Step:
    on_clock = [] if kind.game.outcome(state) else list(kind.game.turn(state).on_clock)
    return {"view": kind.view(state), "events": [], "on_clock": on_clock, "seat": None, "action": None}
