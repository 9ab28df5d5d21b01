"""What the pages of orders, refunds and mismatches share."""

import operator
import unicodedata
from functools import reduce
from typing import Any, ClassVar

from django.contrib.admin import SimpleListFilter
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.decorators import display

from accounts.models import Role
from bowang.core import text
from bowang.office.base import Register
from wallet.models import Order
from wallet.providers.registry import PROVIDERS


class Desk(Register):
    readers = (Role.SUPPORT, Role.FINANCE)
    ordering = ["-pk"]
    list_per_page = 50
    ids: ClassVar[tuple[str, ...]] = ()
    """Fields that a search must match whole."""
    player: ClassVar[str] = ""
    """The path to the player, if a search should find their rows."""

    def state(self, row: Any) -> tuple[str, StrOrPromise]:
        """A key for its colour in the list, and its words."""
        raise NotImplementedError

    @display(description=_("Status"))  # type: ignore[untyped-decorator]
    def standing(self, row: Any) -> StrOrPromise:
        return self.state(row)[1]

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        words = text.folded(search_term[:200]).strip("`'\"= ")
        if not words:
            return queryset, False
        pasted = words.replace(" ", "").removeprefix("#")
        wanted = [Q(**{f"{field}__iexact": pasted}) for field in self.ids] + self.also_found_by(words)
        if self.player:
            as_typed = text.one_line(search_term[:200])
            for nickname in {words, as_typed, unicodedata.normalize("NFKC", as_typed)}:
                wanted.append(Q(**{f"{self.player}__nickname__icontains": nickname}))
            wanted.append(Q(**{f"{self.player}__username": words}))
            if pasted.isdecimal():
                wanted.append(Q(**{f"{self.player}__pk": int(pasted)}))
        matches = self.model.objects.filter(reduce(operator.or_, wanted))
        return queryset.filter(pk__in=matches.values("pk")), False

    def also_found_by(self, words: str) -> list[Q]:
        return []

    @display(description=_("Beans"))  # type: ignore[untyped-decorator]
    def beans_shown(self, row: Any) -> str:
        return f"{row.beans:,}"

    @display(description=_("Channel"))  # type: ignore[untyped-decorator]
    def by(self, row: Any) -> StrOrPromise:
        return channel_name(row.channel)


class ChannelFilter(SimpleListFilter):
    title = _("Channel")
    parameter_name = "channel"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [(provider.id, provider.name) for provider in PROVIDERS.values()]

    def has_output(self) -> bool:
        return True

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(channel=text.one_line(channel)) if (channel := self.value()) else queryset


def channel_name(channel: str) -> StrOrPromise:
    return PROVIDERS[channel].name if channel in PROVIDERS else channel


def is_remote(order: Order) -> bool:
    return order.channel in PROVIDERS and PROVIDERS[order.channel].is_remote


def link(page: str, pk: int, label: object) -> str:
    return format_html(
        '<a class="desk-link" href="{}">{}</a>', reverse(f"admin:{page}_change", args=[pk]), label
    )


def player_name(order: Order) -> str:
    return f"{order.user.shown_name} #{order.user_id}"
