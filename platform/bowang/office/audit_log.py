"""The audit log, for admins to read."""

import re
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from bowang.core import text
from bowang.core.models import JournalEntry
from bowang.office import links
from bowang.office.audit_words import ACTIONS, author, details, label, target
from bowang.office.base import Register


class ActionFilter(admin.SimpleListFilter):
    title = _("Action")
    parameter_name = "action"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        used = JournalEntry.objects.order_by("action").values_list("action", flat=True).distinct()
        return [(action, label(action)) for action in used]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(action=self.value()) if self.value() else queryset


@admin.register(JournalEntry)
class AuditLog(Register):
    purpose = _("Everything that staff have done. Nobody can change it.")
    list_display = fields = ["at", "by", "did", "subject", "about", "particulars"]
    list_filter = [ActionFilter, "staff", "at"]
    search_fields = ["staff"]
    search_help_text = _("Staff, player number, order or reason")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[JournalEntry], search_term: str
    ) -> tuple[QuerySet[JournalEntry], bool]:
        if not (term := text.folded(search_term[:200])):
            return queryset, False
        if number := re.fullmatch(r"# ?([0-9]{1,18})", term):
            return queryset.filter(player_id=int(number[1])), False
        named = [action for action in ACTIONS if term in label(action).casefold()]
        found = Q(staff=term) | Q(target__icontains=term) | Q(action__in=[term, *named])
        found |= Q(details__reason__icontains=text.one_line(search_term[:200]))
        if re.fullmatch(r"[0-9]{1,18}", term):
            found |= Q(player_id=int(term))
        return queryset.filter(found), False

    def title_of(self, row: JournalEntry) -> str:
        return label(row.action)

    @admin.display(description=_("Staff"))
    def by(self, entry: JournalEntry) -> str:
        return author(entry)

    @admin.display(description=_("Action"))
    def did(self, entry: JournalEntry) -> str:
        return label(entry.action)

    @admin.display(description=_("Target"))
    def subject(self, entry: JournalEntry) -> str:
        return target(entry)

    @admin.display(description=_("player"))
    def about(self, entry: JournalEntry) -> str:
        return (
            links.to("accounts_user_change", entry.player_id, f"#{entry.player_id}")
            if entry.player_id
            else ""
        )

    @admin.display(description=_("Details"))
    def particulars(self, entry: JournalEntry) -> str:
        return details(entry)
