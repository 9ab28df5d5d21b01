"""The audit log, for admins to read."""

import re
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from bowang.core import money, text
from bowang.core.models import JournalEntry
from bowang.office.base import Register, player_link
from bowang.office.desks import channel_name
from bowang.office.policy import MONEY

ACTIONS = {
    "add": _("Added a row"),
    "edit": _("Changed a setting"),
    "player.note": _("Wrote a note"),
    "player.mute": _("Muted a player"),
    "player.unmute": _("Unmuted a player"),
    "player.ban": _("Banned a player"),
    "player.unban": _("Lifted a ban"),
    "player.rename": _("Changed a nickname"),
    "player.recovery_code": _("Issued a recovery code"),
    "adjustment.make": _("Adjusted beans"),
    "adjustment.ask": _("Proposed an adjustment"),
    "adjustment.approve": _("Approved an adjustment"),
    "adjustment.decline": _("Declined an adjustment"),
    "debt.collect": _("Collected a debt"),
    "debt.write_off": _("Wrote off a debt"),
    "order.approve": _("Approved an order"),
    "order.reject": _("Rejected an order"),
    "order.ask": _("Asked the provider about an order"),
    "order.export": _("Exported orders"),
    "bill.reconcile": _("Reconciled a bill"),
    "mismatch.credit": _("Credited a missing payment"),
    "mismatch.take_back": _("Took back beans that were not paid for"),
    "mismatch.close": _("Closed a mismatch"),
    "codes.issue": _("Issued top-up codes"),
    "codes.approve": _("Approved top-up codes"),
    "codes.withdraw": _("Withdrew top-up codes"),
    "report.close": _("Closed a report"),
    "ticket.reply": _("Answered a ticket"),
    "ticket.close": _("Closed a ticket"),
    "hand.settle": _("Settled a hand"),
    "hand.void": _("Voided a hand"),
    "table.close": _("Closed a table"),
    "refund.ask": _("Asked for a refund"),
    "refund.approve": _("Approved a refund"),
    "refund.decline": _("Declined a refund"),
    "staff.first_admin": _("Became the first admin"),
    "staff.role": _("Changed a role"),
    "staff.enrol": _("Set up an authenticator"),
    "staff.backup_code": _("Used a backup code"),
    "staff.reset_second_factor": _("Reset an authenticator"),
}
_DETAILS = {
    "amount": _("Amount"),
    "beans": _("Beans"),
    "channel": _("Channel"),
    "count": _("Number of codes"),
    "days": _("Days until they expire"),
    "found": _("mismatches"),
    "hand": _("finished hand"),
    "hours": _("Hours"),
    "label": _("Name"),
    "new": _("Newly found"),
    "note": _("Note"),
    "order": _("order"),
    "orders": _("orders"),
    "payments": _("Payments"),
    "period": _("Days checked"),
    "price": _("Price"),
    "refunds": _("refunds"),
    "right": _("Came right"),
    "reason": _("Reason"),
    "resolution": _("Resolution"),
    "role": _("Role"),
}


def label(action: str) -> str:
    return str(ACTIONS.get(action, action))


def author(entry: JournalEntry) -> str:
    return entry.staff or str(_("The server's command line"))


def details(entry: JournalEntry) -> str:
    given = dict(entry.details)
    changes = given.pop("changes", {})
    model = _model_of(entry)
    fields = {field.name: field.verbose_name for field in model._meta.fields} if model and changes else {}
    shown = {name: _shown(name, value) for name, value in given.items()}
    shown |= {name: " → ".join(_shown(name, value) for value in values) for name, values in changes.items()}
    return " · ".join(
        f"{_DETAILS.get(name) or fields.get(name, name)}: {value}" for name, value in shown.items()
    )


def _shown(name: str, value: object) -> str:
    if value in (None, ""):
        return "—"
    if type(value) is int:
        return money.decimal(value) if name in {"amount", "price", *MONEY} else f"{value:,}"
    if isinstance(value, bool):
        return str(_("Yes") if value else _("No"))
    return str(channel_name(str(value)) if name == "channel" else value)


def _model_of(entry: JournalEntry) -> type[Model] | None:
    kind = entry.target.partition(" ")[0]
    return next((model for model in apps.get_models() if model._meta.model_name == kind), None)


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
    list_display = fields = ["at", "by", "did", "subject", "about", "particulars"]
    list_filter = [ActionFilter, "staff", "at"]
    list_per_page = 50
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

    @admin.display(description=_("Staff"))
    def by(self, entry: JournalEntry) -> str:
        return author(entry)

    @admin.display(description=_("Action"))
    def did(self, entry: JournalEntry) -> str:
        return label(entry.action)

    @admin.display(description=_("Target"))
    def subject(self, entry: JournalEntry) -> str:
        kind, _space, key = entry.target.partition(" ")
        return f"{model._meta.verbose_name if (model := _model_of(entry)) else kind} {key}"

    @admin.display(description=_("player"))
    def about(self, entry: JournalEntry) -> str:
        return player_link(entry.player_id) if entry.player_id else ""

    @admin.display(description=_("Details"))
    def particulars(self, entry: JournalEntry) -> str:
        return details(entry)
