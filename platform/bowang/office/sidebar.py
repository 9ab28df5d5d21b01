"""The sidebar, and the notices above every page. A feature adds its `Link` to one of the groups here."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role, User
from bowang.core.models import Policy
from bowang.office import links, unsaved_codes
from bowang.office.access import ALL, works_in
from bowang.office.registry import Registry


class Link(NamedTuple):
    label: StrOrPromise
    page: str
    """A URL name in the admin, with any query string."""
    roles: tuple[Role, ...]


PEOPLE: Registry[Link] = Registry()
FINANCE: Registry[Link] = Registry()
HALL: Registry[Link] = Registry()

_GROUPS: list[tuple[StrOrPromise, Iterable[Link]]] = [
    ("", [Link(_("Overview"), "index", ALL)]),
    (_("People and play"), PEOPLE),
    (_("Finance"), FINANCE),
    (_("Running the hall"), HALL),
]


def context(request: HttpRequest) -> dict[str, Any]:
    """Unfold calls this for every page."""
    groups = [(title, pages) for title, lines in _GROUPS if (pages := _open_to(request, lines))]
    within = [url for _title, pages in groups for _label, url in pages if _is_within(request, url)]
    reminders = unsaved_codes.reminders(request.user) if isinstance(request.user, User) else []
    return {
        "sidebar": groups,
        "sidebar_here": max(within, key=len, default=""),
        "in_maintenance": Policy.current().maintenance,
        "unsaved_codes": [(label, url) for label, url in reminders if url != request.path],
    }


def _open_to(request: HttpRequest, lines: Iterable[Link]) -> list[tuple[StrOrPromise, str]]:
    return [(label, links.url(name)) for label, name, roles in lines if works_in(request, *roles)]


def _is_within(request: HttpRequest, url: str) -> bool:
    path, _mark, query = url.partition("?")
    return request.path.startswith(path) and query in request.GET.urlencode()
