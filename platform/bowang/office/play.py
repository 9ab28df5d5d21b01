"""What the pages about tables, hands and reports share."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from accounts.models import Role, User
from bowang.office.base import Register
from games.registry import GAMES
from games.tables import history

KINDS = {"match": _("Quick match"), "room": _("Room"), "practice": _("Practice")}


class PlayRegister(Register):
    readers = (Role.SUPPORT,)
    list_per_page = 50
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


def link(url: str, label: object) -> SafeString:
    return format_html('<a class="text-primary-600 dark:text-primary-500" href="{}">{}</a>', url, label)


def name(user: User) -> str:
    return f"{user.nickname or _('Deleted player')} #{user.pk}"


def player(user: User) -> SafeString:
    return link(reverse("admin:accounts_user_change", args=[user.pk]), name(user))


def lines(items: Iterable[object]) -> SafeString:
    return format_html("<div>{}</div>", format_html_join("", "<div>{}</div>", ((item,) for item in items)))


def terms(game: str, kind: str, tier: str) -> str:
    tiers = GAMES[game].listing.tiers if game in GAMES else ()
    return " · ".join([str(KINDS[kind]), *(str(_(each.name)) for each in tiers if each.id == tier)])
