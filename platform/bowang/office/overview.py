"""The opening page: panels, waiting work and charts. A feature adds to `PANELS` and `CHARTS`."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role
from bowang.core import money
from bowang.core.http.tags import beans
from bowang.office import attention, figures
from bowang.office.access import works_in
from bowang.office.registry import Registry

Chart = dict[str, Any]


class Charts(NamedTuple):
    roles: tuple[Role, ...]
    draw: Callable[[list[date], list[figures.Day]], list[Chart]]
    """Given the days and their figures, it calls `chart`."""


CHARTS: Registry[Charts] = Registry()
PANELS: Registry[Callable[[HttpRequest], str]] = Registry()
"""Each gives a rendered template for the top of the page, or an empty string."""


def context(request: HttpRequest, given: dict[str, Any]) -> dict[str, Any]:
    """Unfold calls this for the opening page."""
    days = figures.window()
    counted = figures.of_days(days)
    own = [each for each in CHARTS if works_in(request, *each.roles)]
    return given | {
        "title": _("Overview"),
        "panels": [panel(request) for panel in PANELS],
        "waiting": attention.waiting_for(request),
        "charts": [drawn for each in own for drawn in each.draw(days, counted)],
    }


def chart(
    title: str,
    days: list[date],
    values: Sequence[Mapping[str, int]],
    names: Mapping[str, StrOrPromise],
    *,
    adds_up: bool = True,
    currency: str = "",
) -> Chart:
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
