"""What the pages about tables, hands and reports share."""

from typing import Any, ClassVar

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Role
from bowang.office.base import Register
from games.registry import GAMES
from games.tables.replays import history

KINDS = {"match": _("Quick match"), "room": _("Room"), "practice": _("Practice")}


class PlayRegister(Register):
    readers = (Role.SUPPORT,)
    lookups: ClassVar[tuple[str, ...]] = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column, and so spell out a snapshot's seed a letter at a time."""
        return lookup in self.lookups


class GameFilter(admin.SimpleListFilter):
    title = _("Game")
    parameter_name = "game"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(game, history.game_name(game)) for game in GAMES]

    def queryset(self, request: HttpRequest, queryset: Any) -> Any:
        if not (game := self.value()):
            return queryset
        return queryset.filter(game=game) if game in GAMES else queryset.none()


def terms(game: str, kind: str, tier: str) -> str:
    tiers = GAMES[game].listing.tiers if game in GAMES else ()
    return " · ".join([str(KINDS[kind]), *(str(_(each.name)) for each in tiers if each.id == tier)])
