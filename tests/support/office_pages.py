"""Every page of the back-office, found from the admin's URL conf. It runs in a hall's own `bowang shell`."""

from itertools import product
from types import SimpleNamespace

from django.contrib import admin
from django.urls import reverse

from accounts.models import User
from bowang.office.player_actions import ACTIONS
from games.registry import GAMES
from lobby.models import Report


def addresses():
    """One for each route, and for each action on a player."""
    report = Report.objects.earliest("pk")
    # A route with a new kind of parameter fails until it has a value here.
    values = {
        "number": [report.reported_id],
        "name": list(ACTIONS),
        "first": [report.reporter_id],
        "second": [report.reported_id],
        "game": list(GAMES)[:1],
    }
    for page in admin.site._registry.values():
        for route in page.get_urls():
            if route.name and _is_open(page, route.name):
                names = list(route.pattern.converters)
                choices = [
                    [_row(page, route.name)] if each == "object_id" else values[each] for each in names
                ]
                for arguments in product(*choices):
                    yield reverse(f"admin:{route.name}", args=arguments)


def _is_open(page, route):
    """Django routes adding and deleting even where nobody may."""
    request = SimpleNamespace(user=User.objects.get(is_superuser=True))
    may = {"add": page.has_add_permission(request), "delete": page.has_delete_permission(request)}
    return may.get(route.rpartition("_")[2], True)


def _row(page, route):
    """One to which the route's action applies."""
    rows = list(page.get_queryset(None)[:100])
    fitting = [row for row in rows if any(route.endswith(f"_{name}") for name in page.offered(row))]
    return (fitting or rows)[0].pk if rows else 1
