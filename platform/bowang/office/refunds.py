"""Refunds, and the second approval of large ones."""

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action, display

from accounts.models import Role
from bowang.core import money
from bowang.office.base import staff
from bowang.office.desks import Desk, is_remote, link, player_name
from wallet.models import Order, Refund
from wallet.recharge import refunds

_COLOURS = dict.fromkeys(Refund.Status.values, "") | {
    "done": "success",
    "proposed": "warning",
    "failed": "danger",
    "chargeback": "info",
}


def how_it_goes_back(order: Order) -> str:
    if is_remote(order):
        return str(_("The provider returns the money the way it was paid."))
    return str(_("The hall sends no money for this order: you must pay the player back yourself."))


@admin.register(Refund)
class RefundAdmin(Desk):
    list_display = ["number", "buyer", "sum", "state", "reason", "asker", "created_at"]
    list_filter = ["status", "is_chargeback", "created_at"]
    list_select_related = ["order__user", "asked_by"]
    search_fields = ids = ("number", "order__number", "order__transaction")
    player = "order__user"
    search_help_text = _("Any number, or a player's name")
    fields = [
        *("standing", "order_link", "buyer", "sum", "beans_shown", "route", "reason"),
        *("asker", "approver", "created_at"),
    ]
    actions_detail = ["approve", "decline"]

    def offered(self, row: Refund) -> list[str]:
        return self.actions_detail if row.status == Refund.Status.PROPOSED else []

    @display(description=_("player"))  # type: ignore[untyped-decorator]
    def buyer(self, refund: Refund) -> str:
        return player_name(refund.order)

    @display(description=_("order"))  # type: ignore[untyped-decorator]
    def order_link(self, refund: Refund) -> str:
        return link("wallet_order", refund.order_id, refund.order)

    @display(description=_("Amount"), ordering="amount")  # type: ignore[untyped-decorator]
    def sum(self, refund: Refund) -> str:
        return money.shown(refund.amount, refund.order.currency)

    @display(description=_("Status"), label=_COLOURS)  # type: ignore[untyped-decorator]
    def state(self, refund: Refund) -> tuple[str, str]:
        return "chargeback" if refund.is_chargeback else refund.status, str(refund.standing)

    # By username, which nobody can change to look like a colleague's.
    @display(description=_("Asked by"))  # type: ignore[untyped-decorator]
    def asker(self, refund: Refund) -> str:
        return (refund.asked_by and refund.asked_by.username) or "-"

    @display(description=_("Approved by"))  # type: ignore[untyped-decorator]
    def approver(self, refund: Refund) -> str:
        return (refund.approved_by and refund.approved_by.username) or "-"

    @display(description=_("How the money goes back"))  # type: ignore[untyped-decorator]
    def route(self, refund: Refund) -> str:
        return (
            str(_("Taken back at the provider")) if refund.is_chargeback else how_it_goes_back(refund.order)
        )

    @action(description=_("Approve"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def approve(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)

        def do() -> str:
            refunds.review(staff=staff(request, Role.FINANCE), refund=refund, approve=True)
            return how_it_goes_back(refund.order)

        return self.confirm(
            request,
            title=f"{_('Approve')} {refund}",
            advice=f"{self.buyer(refund)} · {self.sum(refund)} · {how_it_goes_back(refund.order)}",
            do=do,
            back=self.url("change", refund.pk),
        )

    @action(description=_("Decline"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def decline(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{_('Decline')} {refund}",
            advice=_("No money goes back, and the beans return to the player."),
            do=lambda: refunds.review(staff=staff(request, Role.FINANCE), refund=refund, approve=False),
            back=self.url("change", refund.pk),
        )
