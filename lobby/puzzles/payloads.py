"""The types of a puzzle as the API and the page give it, which `documents` builds."""

from typing import Any, Literal, TypedDict

from games.rules.contract import Json


class Step(TypedDict):
    """The table at one moment, in the game's own payloads. `seat` and `action` led to it."""

    view: Any
    events: list[Any]
    on_clock: list[int]
    seat: int | None
    action: Json | None


class Hint(TypedDict):
    text: str
    marks: list[str]


class Discard(TypedDict):
    tile: str
    distance: int
    improving: dict[str, int]
    total: int


class Explanation(TypedDict):
    text: str
    steps: list[Step]
    discards: list[Discard]


class Puzzle(TypedDict):
    kind: str
    number: int
    game: str
    level: int
    terms: str
    revision: int
    mark: str
    played: int
    position: Step
    choices: Any
    hints: list[Hint]
    hints_left: int
    verdict: Literal["right", "solved", "wrong"] | None
    steps: list[Step]
    refutation: Explanation | None
    explanation: Explanation | None
