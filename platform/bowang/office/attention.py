"""The opening page's list of work that is waiting for staff. A feature adds its `Line` to `LINES`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest
from django_stubs_ext import StrOrPromise

from accounts.models import Role
from bowang.office import links
from bowang.office.access import works_in
from bowang.office.registry import Registry

_MOST_CAUSES = 3


class Line(NamedTuple):
    label: StrOrPromise
    page: str
    """A URL name in the admin, with any query string."""
    roles: tuple[Role, ...]
    rows: Callable[[], QuerySet[Any]]
    """The line is shown while there are any."""
    cause: Callable[[Any], str] | None = None
    """What to say of each of the newest rows."""


LINES: Registry[Line] = Registry()


class Waiting(NamedTuple):
    label: StrOrPromise
    url: str
    number: int
    causes: list[str]


def waiting_for(request: HttpRequest) -> list[Waiting]:
    own = [(line, line.rows()) for line in LINES if works_in(request, *line.roles)]
    return [
        Waiting(line.label, links.url(line.page), number, _causes(line, rows))
        for line, rows in own
        if (number := rows.count())
    ]


def _causes(line: Line, rows: QuerySet[Any]) -> list[str]:
    if not line.cause:
        return []
    return list(dict.fromkeys(filter(None, map(line.cause, rows.order_by("-pk")[:_MOST_CAUSES]))))
