"""Adjustments, and their second approval."""

from functools import partial

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from accounts.models import Role
from bowang.office.base import Register, player_link, staff
from wallet import adjustments
from wallet.models import Adjustment


@admin.register(Adjustment)
class Adjustments(Register):
    readers = (Role.FINANCE,)
    list_display = ["created_at", "player", "amount", "reason", "status", "asker", "approver"]
    fields = ["player", "amount", "reason", "status", "asker", "approver", "created_at"]
    list_filter = ["status"]
    list_select_related = ["user", "asked_by", "approved_by"]
    list_per_page = 50
    actions_detail = ["approve", "decline"]

    @admin.display(description=_("player"))
    def player(self, row: Adjustment) -> str:
        return player_link(row.user_id, row.user.nickname)

    @admin.display(description=_("Beans"))
    def amount(self, row: Adjustment) -> str:
        return f"{_('Debt written off')} {row.beans:,}" if row.is_write_off else f"{row.beans:+,}"

    # By username, which nobody can change to look like a colleague's.
    @admin.display(description=_("Asked by"))
    def asker(self, row: Adjustment) -> str | None:
        return row.asked_by.username

    @admin.display(description=_("Approved by"))
    def approver(self, row: Adjustment) -> str | None:
        return row.approved_by.username if row.approved_by else None

    def offered(self, row: Adjustment) -> list[str]:
        return self.actions_detail if row.status == Adjustment.Status.PROPOSED else []

    @action(description=_("Approve"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def approve(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return self._review(request, object_id, approve=True)

    @action(description=_("Decline"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def decline(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return self._review(request, object_id, approve=False)

    def _review(self, request: HttpRequest, object_id: str, *, approve: bool) -> HttpResponse:
        row = self.row(request, object_id)
        return self.confirm(
            request,
            title=_("Approve") if approve else _("Decline"),
            advice=f"#{row.user_id} {row.user} · {self.amount(row)} · {row.reason}",
            do=partial(
                adjustments.review, staff=staff(request, Role.FINANCE), adjustment=row, approve=approve
            ),
            back=reverse("admin:wallet_adjustment_changelist"),
        )
