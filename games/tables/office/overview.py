"""What the tables add to the opening page: a new hall's first steps, and the charts of players and hands."""

from datetime import date, datetime
from urllib.parse import urlsplit

from django.db.models import Count
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.http import addresses
from bowang.office import figures, overview
from bowang.office.access import ALL, works_in
from games.registry import GAMES
from games.tables.models import HandRecord, Participant


def _first_steps(request: HttpRequest) -> str:
    """For an admin, until the first hand is dealt."""
    if not works_in(request) or HandRecord.objects.exists():
        return ""
    address = addresses.shareable_url(request, "/")
    context = {"new_hall_at": address, "is_local": addresses.is_local(urlsplit(address).netloc)}
    return render_to_string("office/tables/first_steps.html", context)


def _count(start: datetime, end: datetime) -> figures.Day:
    hands = HandRecord.objects.filter(started_at__gte=start, started_at__lt=end)
    active = Participant.objects.filter(hand__in=hands).aggregate(all=Count("user", distinct=True))["all"]
    new = User.objects.filter(joined_at__gte=start, joined_at__lt=end).count()
    return {
        "players": {"new": new, "active": active},
        "hands": dict(hands.values_list("game").annotate(Count("pk"))),
    }


def _draw(days: list[date], counted: list[figures.Day]) -> list[overview.Chart]:
    games = {game: _(entry.listing.name) for game, entry in GAMES.items()}
    people = {"new": _("New players"), "active": _("Played a hand")}
    return [
        overview.chart(_("players"), days, [day["players"] for day in counted], people, adds_up=False),
        overview.chart(_("Hands by game"), days, [day["hands"] for day in counted], games),
    ]


figures.COUNTERS["play"] = _count
overview.PANELS.add(10, _first_steps)
overview.CHARTS.add(10, overview.Charts(ALL, _draw))
