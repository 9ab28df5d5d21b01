"""Run in place of `bowang`, this lives one day of the demo first, and lists the back-office's pages."""

import os
from itertools import product
from types import SimpleNamespace

import django
from django.conf import settings
from django.contrib import admin
from django.urls import reverse

from bowang import cli


def addresses(admin_user, values):
    """Every route of the admin's registry. A new kind of parameter fails until `values` has it."""
    request = SimpleNamespace(user=admin_user)
    for page in admin.site._registry.values():
        # Django routes adding and deleting even where nobody may.
        may = {"add": page.has_add_permission(request), "delete": page.has_delete_permission(request)}
        for route in page.get_urls():
            if route.name and may.get(route.name.rpartition("_")[2], True):
                known = values | {"object_id": _row(page, route.name)}
                for arguments in product(*(known[name] for name in route.pattern.converters)):
                    yield reverse(f"admin:{route.name}", args=arguments)


def _row(page, route):
    """One that offers the route's action if any does, and the most actions."""

    def fitness(row):
        offered = page.offered(row)
        return any(route.endswith(f"_{name}") for name in offered), len(offered)

    rows = page.get_queryset(None)
    return [max(rows, key=fitness).pk if rows else 1]


def fill():
    """Returns the addresses."""
    from accounts.models import User
    from accounts.office.player_page import ACTIONS
    from bowang.demo import past
    from lobby.moderation.models import Report

    past.live(days=1)
    report = Report.objects.get()
    values = {
        "number": [report.reported_id],
        "name": [each.name for each in ACTIONS],
        "first": [report.reporter_id],
        "second": [report.reported_id],
        "game": ["holdem"],
    }
    return list(addresses(User(is_staff=True, is_superuser=True, role="admin"), values))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "bowang.settings"
    django.setup()
    (settings.BOWANG_HOME / "pages").write_text(" ".join(fill()))
    cli.main()
