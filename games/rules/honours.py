"""How a game or a family of games declares its titles and achievements, which `lobby.progress` awards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.rules.contract import Json

THRESHOLDS = (0, 30, 100, 250, 500, 1_000, 2_000, 4_000, 8_000, 16_000)
"""The experience that each of a family's titles takes."""


class Played(NamedTuple):
    """One seat's part in a finished hand."""

    seat: int
    points: int
    details: Json
    """The outcome's."""
    options: Mapping[str, str]
    actions: Sequence[Json]
    """The answers that the player gave in person, and not by autoplay or by running out of time."""

    @property
    def won(self) -> bool:
        return self.points > 0


@dataclass(frozen=True)
class Feat:
    """A way to win a hand that earns an achievement."""

    id: str
    """Stored, and unique in the hall. Variants may share a feat."""
    name: str
    description: str
    is_done: Callable[[Played], bool]
    """Asked only of a seat that has won points."""


@dataclass(frozen=True)
class Honours:
    """A family's. It is `HONOURS` in the module `honours` of the family's package."""

    name: str
    titles: Sequence[str]
    """One for each of `THRESHOLDS`."""
    experience: int
    """For a hand, by how long one lasts. A win earns twice as much."""
    feats: Sequence[Feat] = ()
    """Those of every game in the family. A game lists its own in its `Listing`."""
