"""Compute how a hand or a match moves its players' ratings. It knows only points or places, and who fled."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from openskill.models import BradleyTerryFull


class Skill(NamedTuple):
    rating: float
    deviation: float


class Finish(NamedTuple):
    points: int
    fled: bool = False
    place: int = 0
    """From 1, where a match is rated. Everybody is then compared with everybody."""

    @property
    def won(self) -> bool:
        return self.points > 0 and not self.fled


NEWCOMER = Skill(1500, 120)
HOUSE_BOT = Skill(1500, 30)
"""The hall's normal bot, on the bots' ladder. It never moves, so ratings there mean the same in any hall."""
PROVISIONAL_HANDS = 20
PROVISIONAL_OPPONENTS = 5
"""Two friends, or a table of them, can hand each other any number of wins."""

# One hand is mostly luck, so beta, the spread of a single result, is wider than the doubt about a newcomer.
_MODEL = BradleyTerryFull(mu=NEWCOMER.rating, sigma=NEWCOMER.deviation, beta=200, tau=2)


def rate(skills: Sequence[Skill], finishes: Sequence[Finish]) -> dict[int, Skill]:
    """The new skill of each player, by index, who was compared with anybody.

    A hand is a set of duels, not two teams: a team's skill is its members' sum, which would make two
    farmers twice as strong as any landlord. Each duel weighs a share, so that a full table moves a
    rating no further than a table of two.
    """
    drawn = not any(finish.points for finish in finishes)
    share = 1 / max(len(skills) - 1, 1)
    after: dict[int, Skill] = {}
    for pair in combinations(range(len(skills)), 2):
        if ranks := _ranks(finishes[pair[0]], finishes[pair[1]], drawn=drawn):
            rated = _MODEL.rate([[_MODEL.rating(*skills[index])] for index in pair], ranks=ranks)
            for index, [new] in zip(pair, rated, strict=True):
                old, so_far = skills[index], after.get(index, skills[index])
                after[index] = Skill(
                    so_far.rating + (new.mu - old.rating) * share,
                    so_far.deviation + (new.sigma - old.deviation) * share,
                )
    return after


def opponents(index: int, finishes: Sequence[Finish]) -> list[int]:
    """Those whom this hand compares the player with, by index."""
    drawn = not any(finish.points for finish in finishes)
    others = (other for other in range(len(finishes)) if other != index)
    return [other for other in others if _ranks(finishes[index], finishes[other], drawn=drawn)]


def _ranks(one: Finish, other: Finish, *, drawn: bool) -> list[float] | None:
    """None for two players whom this hand does not compare, such as partners."""
    if one.fled and other.fled:
        return None
    if one.fled or other.fled:
        return [2, 1] if one.fled else [1, 2]
    if one.place:
        return [one.place, other.place]
    if one.points * other.points < 0:
        return [1, 2] if one.won else [2, 1]
    return [1, 1] if drawn else None
