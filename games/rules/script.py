"""What was done in a hand. With the hand's chance, that is enough to play it all again."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from games.rules.contract import Event, Game, Illegal, Json, Move, Setup, Step, gettext_noop


class Line(NamedTuple):
    """These names and fields are a stored format."""

    type: Literal["act", "expire", "resume", "flee"]
    seat: int | None = None
    action: Json | None = None
    elapsed_ms: int = 0


def write(setup: Setup, lines: Iterable[Line]) -> Json:
    return {
        "setup": asdict(setup),
        "moves": [
            {name: value for name, value in line._asdict().items() if value != Line._field_defaults.get(name)}
            for line in lines
        ],
    }


def read(script: Json) -> tuple[Setup, list[Line]]:
    given = script["setup"]
    parts: Json = {
        "players": tuple(given["players"]),
        "newcomers": tuple(given["newcomers"]),
        "cover": given["cover"] and tuple(given["cover"]),
        "wishes": {int(seat): wishes for seat, wishes in given["wishes"].items()},
    }
    return Setup(**given | parts), [Line(**move) for move in script["moves"]]


def flee(game: Game[Any], state: Any, seat: int) -> Step[Any]:
    step = game.flee(state, seat)
    return Step(step.state, (Event({"type": "fled", "seat": seat}), *step.events))


def perform(game: Game[Any], deal: Step[Any], lines: Iterable[Line]) -> Iterator[Step[Any]]:
    """The deal, and then a step for each line. Raises `Illegal` at a line that no table would have taken."""
    step = deal
    yield step
    for line in lines:
        step = _follow(game, step.state, line)
        yield step


def on_clock(game: Game[Any], state: Any) -> list[int]:
    return [] if game.outcome(state) else list(game.turn(state).on_clock)


def _follow(game: Game[Any], state: Any, line: Line) -> Step[Any]:
    if not game.outcome(state):
        prompts = game.turn(state).prompts
        match line:
            case Line("act", int(seat), dict(action), int(elapsed_ms)) if seat in prompts:
                return game.act(state, Move(seat, action, elapsed_ms))
            case Line("expire", int(seat)) if seat in prompts:
                return game.expire(state, seat)
            case Line("resume") if not prompts:
                return game.resume(state)
            case Line("flee", int(seat)):
                return flee(game, state, seat)
    raise Illegal("out_of_turn", gettext_noop("It is another player's turn."))
