"""How a game presents itself to the hall."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.rules.contract import Game, Json

Policy = Callable[[Json, int, Json], Json]
"""From a seat's view, its number and its prompt's choices, to an action."""

Referee = Callable[[Json], Json]
"""From a case's input to its verdict, or `Illegal`."""


@dataclass(frozen=True)
class Tier:
    """A level of stakes, in beans."""

    id: str
    name: str
    base: int
    """What one point is worth."""
    entry: int
    """The least that a player needs to be dealt in."""
    cap: int
    """The most that a player can win or lose in one hand."""


@dataclass(frozen=True)
class Listing:
    game: Game[Any]
    name: str
    summary: str
    cover: tuple[str, ...]
    """The faces that stand for it in the lobby."""
    fleeing_cost: str
    """Shown before a player leaves in mid-hand."""
    tiers: tuple[Tier, ...]
    """Cheapest first."""
    terms: Mapping[str, str] = field(default_factory=dict)
    """English names for the ids in views and outcomes, such as tiles and fans."""
    referees: Mapping[str, Referee] = field(default_factory=dict)
    """The kinds that this game adds to `bowang judge`."""
    handbook: Mapping[str, object] = field(default_factory=dict)
    """The data that its rules page is rendered from."""
