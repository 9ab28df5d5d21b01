"""The interfaces of a game's bots and coach, which the registry lists. See docs/reference/bots.md."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from games.bots.outside.program import Program
from games.rules.contract import Event, Json, Payload
from games.rules.explaining import Remark as Remark

Policy = Callable[[Any, int, Any], Json]
"""From a seat's view, its number and its prompt's choices, to an action. The same three give the same.

The view and the choices are the `View` and `Choices` of the game's `payloads` module.
"""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"
    MASTER = "master"
    """An outside engine, where the game has a `Master` and the hall has the program."""


BUILT_IN = (Level.EASY, Level.NORMAL, Level.EXPERT)


class Decision(NamedTuple):
    """All that a seat had to go on."""

    view: Any
    seat: int
    choices: Any


class Coach(ABC):
    """Puts decisions into words, for hints, guided hands and reviews."""

    @abstractmethod
    def name(self, decision: Decision, action: Json) -> Remark:
        """Any legal action, in a few words: "Discard the East Wind"."""

    @abstractmethod
    def facts(self, decision: Decision, action: Json) -> Sequence[Remark]:
        """What speaks for or against any legal action: waits and fans, plays left, pot odds."""

    @abstractmethod
    def regret(self, decision: Decision, played: Json, advised: Json) -> float:
        """From 0, where the two are as good as each other, to 1, where `played` throws the hand away."""

    def lesson(self, decision: Decision) -> Remark | None:
        """What a newcomer needs to know here. A guided hand shows each text once."""
        return None


class Estimate(NamedTuple):
    """An engine's opinion of a position, for the side to move."""

    outlook: float
    """From -1, which is lost, to 1."""
    lead: float | None = None
    """In the engine's own points."""
    mate: int | None = None
    """In so many moves, and negative if it is this side that is mated."""
    best: Json | None = None


class Engine(ABC):
    """The protocol of one game's outside engines. Each call may raise `Fault`."""

    name = ""

    @abstractmethod
    def __init__(self, program: Program, nodes: int | None) -> None:
        """Greets a program that has just started. With `nodes`, a move is limited by work and not time."""

    @staticmethod
    @abstractmethod
    def answers(decision: Decision) -> bool:
        """Whether it is a move on the board, which is all that an engine is asked for."""

    @abstractmethod
    def move(self, decision: Decision) -> Json:
        """A legal one."""

    @abstractmethod
    def estimate(self, decision: Decision) -> Estimate: ...


class Master(NamedTuple):
    """How a game's fourth level is played."""

    protocol: type[Engine]
    programs: Mapping[str, tuple[str, ...]]
    """Those to look for, in order, each with its usual arguments."""


class Opening(NamedTuple):
    """Random first moves, so that the arena's games differ where there is no deal."""

    plies: int
    among: Callable[[Any, int, Any], Sequence[Json]]


@dataclass(frozen=True)
class Bots:
    easy: Policy
    normal: Policy
    """Also plays for people who are away, unless there is a `stand_in`."""
    expert: Policy
    """Also gives hints and reviews. Its budget is a count of work, never a clock."""
    coach: Coach | None = None
    stand_in: Policy | None = None
    """Where `normal` makes mistakes on purpose: the same without them, as a person's hand is at stake."""
    remembers: bool = False
    """Its policies' views also hold `seen`: every event that the seat has been told in this hand."""
    master: Master | None = None
    opening: Opening | None = None

    def view(self, view: Payload, events: Sequence[Event], seat: int) -> Payload:
        """What these bots are shown of a hand, given a seat's own view and the hand's events so far."""
        if not self.remembers:
            return view
        return {**view, "seen": [seen for event in events if (seen := event.seen_by(seat))]}

    def at(self, level: Level) -> Policy:
        """The expert stands in for the master."""
        return {Level.EASY: self.easy, Level.NORMAL: self.normal}.get(level, self.expert)
