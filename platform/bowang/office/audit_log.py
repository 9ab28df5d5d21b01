"""The audit log's page, which admins read."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from bowang.core.models import JournalEntry
from bowang.office import audit_search, links, sidebar
from bowang.office.access import ADMIN
from bowang.office.audit_words import author, details, label, target
from bowang.office.base import ReadOnlyAdmin


class ActionFilter(admin.SimpleListFilter):
    title = _("Action")
    parameter_name = "action"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        used = JournalEntry.objects.order_by("action").values_list("action", flat=True).distinct()
        return [(action, label(action)) for action in used]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(action=self.value()) if self.value() else queryset


@admin.register(JournalEntry)
class AuditLogAdmin(ReadOnlyAdmin):
    purpose = _("Everything that staff have done. Nobody can change it.")
    list_display = fields = ["at", "by", "did", "subject", "about", "particulars"]
    list_filter = [ActionFilter, "staff", "at"]
    search_fields = ["staff"]
    search_help_text = _("Staff, player, order or reason")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[JournalEntry], search_term: str
    ) -> tuple[QuerySet[JournalEntry], bool]:
        return queryset.filter(audit_search.matching(search_term[:200])), False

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
        players = [entry.player_id] if entry.player_id else entry.details.get("players", [])
        return links.lines(links.to("accounts_user_change", each, f"#{each}") for each in players)

    @admin.display(description=_("Details"))
    def particulars(self, entry: JournalEntry) -> str:
        return details(entry)


sidebar.HALL.add(50, sidebar.Link(_("audit log"), "core_journalentry_changelist", ADMIN))
