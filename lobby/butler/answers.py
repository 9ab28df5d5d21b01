"""The types of a question and of its answer. All their text is translated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Topic(StrEnum):
    BEANS = "beans"
    RECHARGE = "recharge"
    TABLE = "table"
    TERM = "term"
    MOVE = "move"
    BALANCE = "balance"
    LIMITS = "limits"
    RULES = "rules"
    HALL = "hall"
    STAFF = "staff"
    GREETING = "greeting"
    OTHERS = "others"
    SUBJECT = "subject"
    """One that a feature has taught."""
    SUBJECTS = "subjects"
    """The list of those."""


@dataclass(frozen=True)
class Question:
    text: str
    """As `spelling.plain` leaves it."""
    topics: tuple[Topic, ...]
    """None if it was not understood, and several if it could be any of them."""
    games: tuple[str, ...] = ()
    """All that the name in it could mean."""
    exact_game: str | None = None
    """The one whose own name that is."""
    terms: tuple[str, ...] = ()
    """The glossaries' words in it."""
    selected: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()
    """The names of the taught subjects that it fits."""


class Choice(NamedTuple):
    """A question to tap."""

    label: str
    topic: Topic
    text: str = ""
    """What is asked, if that is not the label."""
    hand: str = ""


class Link(NamedTuple):
    label: str
    url: str
    is_post: bool = False


class Part(NamedTuple):
    lines: Sequence[str] = ()
    title: str = ""
    subtitle: str = ""
    items: Sequence[tuple[str, str]] = ()
    total: tuple[str, str] | None = None
    example: Sequence[Sequence[str | None]] = ()
    pieces: str = ""
    links: Sequence[Link] = ()


@dataclass(frozen=True)
class Answer:
    parts: Sequence[Part]
    choices: Sequence[Choice] = ()
    choices_title: str = ""
    needs_staff: bool = False
    shows_time_limit: bool = False
    is_live: bool = False
    """It and its question may tell of hidden cards, so no ticket may quote them."""
    hand: str | None = None
    order: int | None = None
    """The hand or the order that it is about."""

    def lines(self) -> Iterator[str]:
        for part in self.parts:
            rows = [*part.items, *([part.total] if part.total else [])]
            yield from filter(None, (part.title, part.subtitle, *map(" ".join, rows), *part.lines))


def saying(*lines: str, links: Sequence[Link] = ()) -> Answer:
    return Answer([Part(lines, links=links)])


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


class Direction(NamedTuple):
    """How to do one thing in the hall. Its text is translated only when it is given."""

    question: str
    answer: str
    page: tuple[str, str] | None = None
    """Its label, and the name of its URL."""
