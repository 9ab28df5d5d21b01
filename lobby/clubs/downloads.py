"""A club's standings, attendance and cards as CSV, for its pages and the API."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from bowang.core import clock
from bowang.core.http import spreadsheets
from bowang.core.http.spreadsheets import Cell
from games.tables.replays import history
from lobby.clubs import access, limits, results, seasons
from lobby.clubs.access import Person
from lobby.clubs.models import Membership, ResultLine, Season


def standings(me: Membership, season: Season | None) -> HttpResponse:
    """Each game's table in turn."""
    limits.SPREADSHEETS.spend(me.user_id)
    heading = [
        _("Game"),
        pgettext("club", "Rank"),
        *_who_heading(),
        pgettext("club", "Points"),
        pgettext("club", "Cards won"),
        *_came_heading(),
    ]
    rows: Iterator[list[Cell]] = (
        [
            history.game_name(game),
            each.rank,
            *_who(each.player),
            each.points,
            each.wins,
            each.cards,
            each.days,
        ]
        for game in seasons.games(me, season)
        for each in seasons.standings(me, season, game)
    )
    return _file(me, season, "standings", heading, rows)


def attendance(me: Membership, season: Season | None) -> HttpResponse:
    limits.SPREADSHEETS.spend(me.user_id)
    rows: Iterator[list[Cell]] = (
        [*_who(each.player), each.cards, each.days, str(each.last_day or "")]
        for each in seasons.attendance(me, season)
    )
    heading = [*_who_heading(), *_came_heading(), pgettext("club", "Last played")]
    return _file(me, season, "attendance", heading, rows)


def cards(me: Membership, season: Season | None) -> HttpResponse:
    """A row for each player on each card that counts, so that a column's sum is the standings'."""
    limits.SPREADSHEETS.spend(me.user_id)
    heading = [
        _("Time"),
        _("Game"),
        pgettext("club", "Table"),
        _("Hands"),
        *_who_heading(),
        pgettext("club", "Points"),
    ]
    heading += [pgettext("club", "Cards won"), pgettext("club", "Corrections"), _("Score card")]
    return _file(me, season, "cards", heading, _card_rows(me, season))


def _card_rows(me: Membership, season: Season | None) -> Iterator[list[Cell]]:
    counted = seasons.within(results.visible(me).filter(is_final=True, is_struck=False), season)
    about = counted.values_list(
        "pk", "card__started_at", "game", "card__name", "card__played", "version", "card"
    )
    game_name = cache(history.game_name)
    found: dict[int, tuple[list[Cell], list[Cell]]] = {
        pk: ([clock.shown(started), game_name(game), name, played], [version, str(card)])
        for pk, started, game, name, played, version, card in about
    }
    among = ResultLine.objects.filter(result__in=counted).order_by("result", "-points", "user")
    # A card that ended between the two queries is left out whole.
    lines = [line for line in among.values_list("result", "user", "points", "won") if line[0] in found]
    people = access.people(me.club, (line[1] for line in lines))
    for result, user, points, won in lines:
        before, after = found[result]
        yield [*before, *_who(people[user]), points, int(won), *after]


def _who_heading() -> list[str]:
    return [_("Player number"), _("Nickname"), pgettext("club", "Real name")]


def _came_heading() -> list[str]:
    return [pgettext("club", "Cards played"), pgettext("club", "Days attended")]


def _who(person: Person) -> list[Cell]:
    return [person.id, person.nickname, person.note]


def _file(
    me: Membership, season: Season | None, kind: str, heading: Sequence[str], rows: Iterable[list[Cell]]
) -> HttpResponse:
    name = f"club-{me.club_id}-{kind}-{season.starts_on if season else 'all'}"
    response = spreadsheets.download(name, heading, rows)
    response["Cache-Control"] = "no-store"
    return response
