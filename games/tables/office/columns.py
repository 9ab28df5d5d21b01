"""The filter by game and the wording of a table's terms, for the lists of tables and hands."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.registry import GAMES
from games.tables.replays import history

KINDS = {
    "match": _("Quick match"),
    "room": _("Room"),
    "practice": _("Practice"),
    "tournament": _("Tournament"),
}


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
    if kind == "match" and not tier:
        return str(_("Bot ladder"))
    tiers = GAMES[game].listing.tiers if game in GAMES else ()
    return " · ".join([str(KINDS[kind]), *(str(_(each.name)) for each in tiers if each.id == tier)])
