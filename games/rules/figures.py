"""The figures that a game adds to a player's page of insight, each measured on one finished hand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.rules.contract import Payload


class Played(NamedTuple):
    """One seat's part in a hand that was not void."""

    seat: int
    points: int
    won: bool
    """It gained points, and did not flee."""
    details: Payload
    """The outcome's, as any version of the game's rules stored them."""


@dataclass(frozen=True)
class Figure:
    """The mean of `measure`, over the hands for which that is not None."""

    id: str
    name: str
    measure: Callable[[Played], int | None]
    kind: Literal["rate", "points"] = "rate"
    """A rate's measure is true or false."""
    charted: bool = False
    """Whether the page also draws how this rate has moved."""
