"""Turn experience into titles, for profiles, the today page and the API."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from bowang.core.db import sql
from bowang.core.models import Policy
from games.rules.honours import THRESHOLDS, Honours
from lobby.progress import honours
from lobby.progress.models import Experience

MOST_A_DAY = 1_000
"""In all families together, so that the weekly board is not won by going without sleep."""


def rank_of(points: int) -> int:
    """From 0."""
    return bisect_right(THRESHOLDS, points) - 1


@dataclass(frozen=True)
class Ladder:
    """Where a player stands in one family."""

    family: str
    honours: Honours
    points: int

    @property
    def name(self) -> str:
        return _(self.honours.name)

    @property
    def rank(self) -> int:
        return rank_of(self.points)

    @property
    def title(self) -> str:
        return _(self.honours.titles[self.rank])

    @property
    def next_at(self) -> int | None:
        return next((points for points in THRESHOLDS if points > self.points), None)

    @property
    def next_title(self) -> str | None:
        return _(self.honours.titles[self.rank + 1]) if self.next_at else None

    @property
    def rungs(self) -> list[tuple[str, int]]:
        return list(zip(map(_, self.honours.titles), THRESHOLDS, strict=True))


def ladders(user_id: int, also: Iterable[str] = ()) -> list[Ladder]:
    """In the families that the player has played, and in those of the games `also`. The highest first."""
    if not Policy.current().titles:
        return []
    points = dict.fromkeys(honours.families(also), 0)
    points |= dict(sql.values_list(Experience, "family", "points", user=user_id))
    found = [
        Ladder(name, family, points[name]) for name, family in honours.families().items() if name in points
    ]
    return sorted(found, key=lambda ladder: -ladder.points)
