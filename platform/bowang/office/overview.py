"""The opening page."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role
from bowang.core import money
from bowang.core.http import addresses
from bowang.core.http.tags import beans
from bowang.office import attention, figures
from bowang.office.access import works_in
from games.registry import GAMES
from games.tables.models import HandRecord
from wallet.models import Cause


def context(request: HttpRequest, given: dict[str, Any]) -> dict[str, Any]:
    days = figures.window()
    counted = figures.of_days(days)
    games = {game: _(entry.listing.name) for game, entry in GAMES.items()}
    people = {"new": _("New players"), "active": _("Played a hand")}
    charts = [
        _chart(_("players"), days, [day["players"] for day in counted], people, adds_up=False),
        _chart(_("Hands by game"), days, [day["hands"] for day in counted], games),
    ]
    if works_in(request, Role.FINANCE):
        causes = dict(Cause.choices)
        charts += [
            _chart(_("Beans created"), days, [day["created"] for day in counted], causes),
            _chart(_("Beans destroyed"), days, [day["destroyed"] for day in counted], causes),
        ]
        ways = {"paid": _("Paid"), "refunded": _("Refunded")}
        charts += [
            _chart(f"{_('Recharge')} {currency}", days, sums, ways, adds_up=False, currency=currency)
            for currency, sums in (figures.recharge(days) or {"": []}).items()
        ]
    is_new = works_in(request) and not HandRecord.objects.exists()
    return given | {
        "title": _("Overview"),
        "waiting": attention.waiting_for(request),
        "charts": charts,
        "new_hall_at": addresses.shareable_url(request, "/") if is_new else "",
    }


def _chart(
    title: str,
    days: list[date],
    values: Sequence[Mapping[str, int]],
    names: Mapping[str, StrOrPromise],
    *,
    adds_up: bool = True,
    currency: str = "",
) -> dict[str, Any]:
    present = {key for day in values for key, value in day.items() if value}
    # In the order of the names, and then any game that the hall no longer has.
    series = [key for key in names if key in present] + sorted(present - names.keys())
    headings = [str(names.get(key, key)) for key in series]
    rows = [[day.get(key, 0) for key in series] for day in values]
    drawn = {
        "days": [f"{day.month}/{day.day}" for day in days],
        "stacked": adds_up,
        "series": [
            {"label": heading, "data": [row[column] / (100 if currency else 1) for row in rows]}
            for column, heading in enumerate(headings)
        ],
    }
    table = [
        (day.isoformat(), [money.shown(cell, currency) if currency else beans(cell) for cell in row])
        for day, row in zip(days, rows, strict=False)
    ]
    return {"title": title, "drawn": drawn, "headings": headings, "rows": table[::-1]}
