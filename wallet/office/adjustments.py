"""The pages of bean adjustments, where a second member of staff approves or declines large ones."""

from functools import partial

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from accounts.models import Role
from bowang.office import links, sidebar
from bowang.office.access import FINANCE, staff
from bowang.office.base import ReadOnlyAdmin
from wallet import adjustments
from wallet.models import Adjustment


@admin.register(Adjustment)
class AdjustmentAdmin(ReadOnlyAdmin):
    readers = (Role.FINANCE,)
    purpose = _("Beans that staff gave or took. To make one, open a player's page.")
    list_display = ["created_at", "player", "amount", "reason", "badge", "asker", "approver"]
    fields = ["player", "amount", "reason", "badge", "asker", "approver", "created_at"]
    list_filter = ["status"]
    list_select_related = ["user", "asked_by", "approved_by"]
    actions_detail = ["approve", "decline"]

    @admin.display(description=_("player"))
    def player(self, row: Adjustment) -> str:
        return links.player(row.user)

    @admin.display(description=_("Beans"))
    def amount(self, row: Adjustment) -> str:
        return f"{_('Debt written off')} {row.beans:,}" if row.is_write_off else f"{row.beans:+,}"

    @admin.display(description=_("Asked by"))
    def asker(self, row: Adjustment) -> str:
        return links.colleague(row.asked_by)

    @admin.display(description=_("Approved by"))
    def approver(self, row: Adjustment) -> str:
        return links.colleague(row.approved_by)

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
            title=_("Approve the adjustment") if approve else _("Decline the adjustment"),
            advice=f"{links.name(row.user)} · {self.amount(row)} · {row.reason}",
            do=partial(
                adjustments.review, staff=staff(request, Role.FINANCE), adjustment=row, approve=approve
            ),
            back=self.url("changelist"),
        )


sidebar.FINANCE.add(30, sidebar.Link(_("adjustments"), "wallet_adjustment_changelist", FINANCE))
