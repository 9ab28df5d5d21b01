"""Work out a player's figures and trends in one game from their latest hands, for the page and the API.

Nothing is counted ahead, so hands against bots and hands from before an upgrade are all there. Only the
latest are read, so a long history costs no more than a short one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from bowang.core.limits import Limit
from games.rules.figures import Figure, Played
from games.rules.listing import Listing
from games.tables.models import Participant
from lobby.ratings.models import RatingChange, Standing

MOST_HANDS = 200
MOST_RATINGS = 500
SPAN = 20
"""A rate's trend is its mean over this many hands at a time."""

_REPORTS = Limit("insight", most=60, seconds=60)
_WINS = Figure("wins", gettext_noop("Win rate"), lambda hand: hand.won)
_POINTS = Figure("points", gettext_noop("Average points"), lambda hand: hand.points, "points")


class Point(NamedTuple):
    at: datetime
    value: float


@dataclass(frozen=True)
class Measured:
    id: str
    name: str
    kind: str
    value: float | None
    """None if no hand counted."""
    hands: int
    trend: list[Point]
    """Empty unless the figure is charted."""

    @property
    def written(self) -> str:
        if self.value is None:
            return "–"
        return percent(self.value) if self.kind == "rate" else signed(self.value)


@dataclass(frozen=True)
class Report:
    game: str
    hands: int
    figures: list[Measured]
    points: list[Point]
    """The running total after each hand."""
    rating: int | None
    ratings: list[Point]
    """Before the first change that is listed, and after each."""


class _Hand(NamedTuple):
    at: datetime
    played: Played
    has_people: bool


def report(*, user: User, listed: Listing) -> Report:
    _REPORTS.spend(user.pk)
    game = listed.game.id
    hands = _latest_hands(user, game)
    own = list(listed.figures)
    # Where a game charts no rate of its own, the win rate is charted.
    wins = replace(_WINS, charted=not any(each.charted for each in own))
    figures = [_measure(each, hands) for each in (*own, wins, _POINTS)]
    with_people, with_bots = ([each for each in hands if each.has_people is has] for has in (True, False))
    if with_people and with_bots:
        figures += [
            _measure(
                replace(_WINS, id="wins_with_people", name=gettext_noop("Wins with people")), with_people
            ),
            _measure(
                replace(_WINS, id="wins_with_bots", name=gettext_noop("Wins with bots only")), with_bots
            ),
        ]
    totals = accumulate(each.played.points for each in hands)
    standing = Standing.objects.filter(user=user, game=game).first()
    return Report(
        game=game,
        hands=len(hands),
        figures=figures,
        points=[Point(each.at, total) for each, total in zip(hands, totals, strict=True)],
        rating=standing.shown_rating if standing else None,
        ratings=_ratings(user, game),
    )


def percent(value: float) -> str:
    return f"{value:.0%}"


def signed(value: float) -> str:
    rounded = round(value, 1 if abs(value) < 100 else 0)
    return f"{rounded:+,.1f}".removesuffix(".0") if rounded else "0"


def _latest_hands(user: User, game: str) -> list[_Hand]:
    """Oldest first. A participant is given its game only as the hand ends."""
    parts = Participant.objects.filter(user=user, game=game).order_by("-pk")
    hands = []
    for seat, at, result in parts.values_list("seat", "hand__ended_at", "hand__result")[:MOST_HANDS]:
        if at and result and not result["void"]:
            points, players = result["points"][seat], result["players"]
            played = Played(seat, points, points > 0 and not players[seat]["fled"], result["details"])
            hands.append(_Hand(at, played, sum(bool(each and not each["bot"]) for each in players) > 1))
    return hands[::-1]


def _measure(figure: Figure, hands: Sequence[_Hand]) -> Measured:
    measured = [Point(each.at, value) for each in hands if (value := figure.measure(each.played)) is not None]
    values = [each.value for each in measured]
    # A rate over fewer hands than this leaps between none and all.
    ends = range(SPAN // 4, len(values) + 1) if figure.charted else ()
    trend = [Point(measured[end - 1].at, fmean(values[max(end - SPAN, 0) : end])) for end in ends]
    return Measured(
        figure.id, _(figure.name), figure.kind, fmean(values) if values else None, len(values), trend
    )


def _ratings(user: User, game: str) -> list[Point]:
    latest = RatingChange.objects.filter(user=user, game=game).order_by("-pk")
    changes = list(latest.values_list("at", "before", "after")[:MOST_RATINGS])[::-1]
    first = [Point(at, round(before)) for at, before, _after in changes[:1]]
    return first + [Point(at, round(after)) for at, _before, after in changes]
