"""A club's seasons, and the standings and attendance that its results add up to.

Wherever a season may be None, that means all time.
"""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Count, Max, Q, QuerySet, Sum
from django.utils.translation import gettext as _

from bowang.core import clock
from bowang.core.errors import Refusal
from lobby.clubs import access, limits
from lobby.clubs.access import Person, Role, Status
from lobby.clubs.models import Membership, Result, ResultLine, Season

_YEARS = range(2000, 3000)


@dataclass(frozen=True)
class Standing:
    rank: int
    """Shared by those who are level on points and wins."""
    player: Person
    points: int
    wins: int
    cards: int
    days: int
    """On which they played this game."""


@dataclass(frozen=True)
class Attendance:
    player: Person
    days: int
    cards: int
    last_day: date | None


def of(me: Membership) -> QuerySet[Season]:
    """The latest first."""
    return me.club.seasons.order_by("-starts_on", "-pk")


def one(me: Membership, season_id: int) -> Season:
    if season := of(me).filter(pk=season_id).first():
        return season
    raise Refusal("no_such_season", _("This club has no such season."), status=404)


def current(me: Membership) -> Season | None:
    """The one to show first: the latest that includes today, or else the latest that has begun."""
    today = clock.today()
    begun = of(me).filter(starts_on__lte=today)
    return begun.exclude(ends_on__lt=today).first() or begun.first()


def create(*, me: Membership, name: str, starts_on: date, ends_on: date | None = None) -> Season:
    """It counts the cards of its days, even those played before it was made."""
    with access.changing(me, Role.ORGANISER) as me:
        message = _("A club may have %(most)d seasons.")
        limits.check_room(of(me).count(), limits.MOST_SEASONS, "too_many_seasons", message)
        return _save(Season(club=me.club), name, starts_on, ends_on)


def change(*, me: Membership, season_id: int, name: str, starts_on: date, ends_on: date | None) -> Season:
    with access.changing(me, Role.ORGANISER) as me:
        return _save(one(me, season_id), name, starts_on, ends_on)


def delete(*, me: Membership, season_id: int) -> None:
    """Its cards stay."""
    with access.changing(me, Role.ORGANISER) as me:
        one(me, season_id).delete()


def within(results: QuerySet[Result], season: Season | None) -> QuerySet[Result]:
    return results.filter(day__range=(season.starts_on, season.ends_on or date.max)) if season else results


def games(me: Membership, season: Season | None) -> list[str]:
    """Those that have a table of standings, the most played first."""
    played = _counted(me, season).values("game").annotate(cards=Count("pk")).order_by("-cards", "game")
    return [each["game"] for each in played]


def standings(me: Membership, season: Season | None, game: str) -> list[Standing]:
    """By points, then wins. Those who have left stay in it, so that the points add up."""
    totals = _totals(me, _counted(me, season).filter(game=game))
    people = access.people(me.club, (each["user"] for each in totals))
    totals.sort(key=lambda each: (-each["total"], -each["wins"], each["user"]))
    ranks: dict[tuple[int, int], int] = {}
    return [
        Standing(
            rank=ranks.setdefault((each["total"], each["wins"]), place),
            player=people[each["user"]],
            points=each["total"],
            wins=each["wins"],
            cards=each["cards"],
            days=each["days"],
        )
        for place, each in enumerate(totals, 1)
    ]


def attendance(me: Membership, season: Season | None) -> list[Attendance]:
    """Over all games, the most regular first. Members who never came are at the end."""
    came = {each["user"]: each for each in _totals(me, _counted(me, season))}
    members = me.club.memberships.filter(status=Status.MEMBER).values_list("user", flat=True)
    found = [
        Attendance(person, each["days"], each["cards"], each["last_day"])
        if (each := came.get(user))
        else Attendance(person, 0, 0, None)
        for user, person in access.people(me.club, [*came, *members]).items()
    ]
    return sorted(found, key=lambda each: (-each.days, -each.cards, each.player.id))


def _counted(me: Membership, season: Season | None) -> QuerySet[Result]:
    return within(me.club.results.filter(is_final=True, is_struck=False), season)


def _totals(me: Membership, results: QuerySet[Result]) -> list[Any]:
    limits.STANDINGS.spend(me.user_id)
    by_player = ResultLine.objects.filter(result__in=results).values("user")
    return list(
        by_player.annotate(
            total=Sum("points"),
            wins=Count("pk", filter=Q(won=True)),
            cards=Count("pk"),
            days=Count("result__day", distinct=True),
            last_day=Max("result__day"),
        )
    )


def _save(season: Season, name: str, starts_on: date, ends_on: date | None) -> Season:
    if any(day and day.year not in _YEARS for day in (starts_on, ends_on)):
        raise Refusal("bad_dates", _("Check the year."))
    if ends_on and ends_on < starts_on:
        raise Refusal("bad_dates", _("It cannot end before it starts."))
    season.name, season.starts_on, season.ends_on = limits.name(name), starts_on, ends_on
    season.save()
    return season
