"""The base class and the channel filter that the pages of orders, refunds and mismatches share."""

import operator
import unicodedata
from functools import reduce
from typing import Any, ClassVar

from django.contrib import admin
from django.contrib.admin import SimpleListFilter
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role
from bowang.core import text
from bowang.office.base import ReadOnlyAdmin
from wallet.models import Order
from wallet.providers.registry import PROVIDERS


class FinanceAdmin(ReadOnlyAdmin):
    readers = (Role.SUPPORT, Role.FINANCE)
    ordering = ["-pk"]
    ids: ClassVar[tuple[str, ...]] = ()
    """Fields that a search must match whole."""
    player: ClassVar[str] = ""
    """The path to the player, if a search should find their rows."""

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

    @admin.display(description=_("Beans"))
    def beans_shown(self, row: Any) -> str:
        return f"{row.beans:,}"

    @admin.display(description=_("Channel"))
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
