"""The pages of refunds: second approvals, paying back by hand, and those that a provider holds up."""

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from accounts.models import Role
from bowang.core import money
from bowang.office import links, sidebar
from bowang.office.access import ALL, staff
from bowang.office.fields import LineField
from wallet.models import Order, Refund
from wallet.office.base import FinanceAdmin, is_remote
from wallet.recharge import manual_refunds, refund_problems, refunds


class AbandonForm(forms.Form):
    reason = LineField(label=_("Reason"), max_length=200)


class SeenForm(forms.Form):
    note = LineField(label=_("Note"), max_length=200, help_text=_("What you checked or did, for the record."))


def how_it_goes_back(order: Order) -> str:
    if is_remote(order):
        return str(_("The provider returns the money the way it was paid."))
    return str(_("The hall sends no money for this order: you must pay the player back yourself."))


def standing_of(refund: Refund) -> str:
    return str(_("To pay back by hand") if manual_refunds.is_owed(refund) else refund.standing)


def after_approval(request: HttpRequest, refund: Refund) -> str | HttpResponse:
    """Whoever must send the money is taken to where they will say that they have."""
    if not manual_refunds.is_owed(refund):
        return how_it_goes_back(refund.order)
    messages.warning(request, _to_do(refund))
    return redirect(links.url("wallet_refund_change", refund.pk))


def _to_do(refund: Refund) -> str:
    advice = _(
        "The hall sends no money. Pay %(player)s back %(amount)s yourself, then mark this as paid back."
    )
    amount = money.shown(refund.amount, refund.order.currency)
    return advice % {"player": links.name(refund.order.user), "amount": amount}


@admin.register(Refund)
class RefundAdmin(FinanceAdmin):
    purpose = _("To make a refund, open a paid order.")
    list_display = ["number", "buyer", "sum", "badge", "why", "answer", "asker", "created_at"]
    list_filter = ["status", "needs_attention", "is_chargeback", "created_at"]
    list_select_related = ["order__user", "asked_by"]
    search_fields = ids = ("number", "order__number", "order__transaction")
    player = "order__user"
    search_help_text = _("Any number, or a player's name")
    fields = [
        *("badge", "answer", "order_link", "buyer", "sum", "beans_shown", "route", "why"),
        *("asker", "approver", "created_at"),
    ]
    actions_detail = ["approve", "paid", "decline", "ask", "abandon", "seen"]

    def offered(self, row: Refund) -> list[str]:
        if manual_refunds.is_owed(row):
            return ["paid", "decline"]
        if refund_problems.is_with_provider(row):
            return ["ask", "abandon"]
        if refund_problems.is_refused(row):
            return ["seen"]
        return ["approve", "decline"] if row.status == Refund.Status.PROPOSED else []

    @admin.display(description=_("player"))
    def buyer(self, refund: Refund) -> str:
        return links.player(refund.order.user)

    @admin.display(description=_("order"))
    def order_link(self, refund: Refund) -> str:
        return links.to("wallet_order_change", refund.order_id, refund.order)

    @admin.display(description=_("Amount"), ordering="amount")
    def sum(self, refund: Refund) -> str:
        return money.shown(refund.amount, refund.order.currency)

    def standing(self, refund: Refund) -> tuple[str, str]:
        return "chargeback" if refund.is_chargeback else refund.status, standing_of(refund)

    @admin.display(description=_("Reason"))
    def why(self, refund: Refund) -> str:
        return str(_("Paid during the player's break")) if refund.is_for_break else refund.reason or "-"

    @admin.display(description=_("The provider's answer"))
    def answer(self, refund: Refund) -> str:
        return refund.cause or "-"

    @admin.display(description=_("Asked by"))
    def asker(self, refund: Refund) -> str:
        return links.colleague(refund.asked_by)

    @admin.display(description=_("Approved by"))
    def approver(self, refund: Refund) -> str:
        return links.colleague(refund.approved_by)

    @admin.display(description=_("How the money goes back"))
    def route(self, refund: Refund) -> str:
        if refund.is_chargeback:
            return str(_("Taken back at the provider"))
        if refund.status == Refund.Status.DONE and not is_remote(refund.order):
            return str(_("Paid back by hand"))
        return _to_do(refund) if manual_refunds.is_owed(refund) else how_it_goes_back(refund.order)

    @action(description=_("Approve"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def approve(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)

        def do() -> str | HttpResponse:
            refunds.review(staff=staff(request, Role.FINANCE), refund=refund, approve=True)
            return after_approval(request, refund)

        return self.confirm(
            request,
            title=f"{_('Approve')} {refund}",
            advice=f"{links.name(refund.order.user)} · {self.sum(refund)} · {how_it_goes_back(refund.order)}",
            do=do,
            back=self.url("change", refund.pk),
        )

    @action(description=_("Mark as paid back"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def paid(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)
        advice = _("Confirm only when you have sent %(player)s %(amount)s. They will see it as refunded.")
        return self.confirm(
            request,
            title=f"{_('Mark as paid back')} {refund}",
            advice=advice % {"player": links.name(refund.order.user), "amount": self.sum(refund)},
            do=lambda: manual_refunds.conclude(
                staff=staff(request, Role.FINANCE), refund=refund, is_paid=True
            ),
            back=self.url("change", refund.pk),
        )

    @action(description=_("Decline"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def decline(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)

        def do() -> None:
            if manual_refunds.is_owed(refund):
                manual_refunds.conclude(staff=staff(request, Role.FINANCE), refund=refund, is_paid=False)
            else:
                refunds.review(staff=staff(request, Role.FINANCE), refund=refund, approve=False)

        return self.confirm(
            request,
            title=f"{_('Decline')} {refund}",
            advice=_("No money goes back, and the beans return to the player."),
            do=do,
            back=self.url("change", refund.pk),
        )

    @action(description=_("Ask the provider"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def ask(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)

        def do() -> str:
            if not refund_problems.ask(staff=staff(request, Role.FINANCE), refund=refund):
                return str(
                    _("The provider has not made this refund. The hall keeps trying unless you abandon it.")
                )
            return _("The provider answered. The refund is now: %(status)s.") % {"status": refund.standing}

        return self.confirm(
            request, title=f"{_('Ask the provider')} {refund}", do=do, back=self.url("change", refund.pk)
        )

    @action(description=_("Abandon the refund"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def abandon(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{_('Abandon the refund')} {refund}",
            advice=_(
                "The hall asks the provider first. If no money has gone back, the beans return to the player."
            ),
            form_class=AbandonForm,
            do=lambda reason: refund_problems.abandon(
                staff=staff(request, Role.FINANCE), refund=refund, reason=reason
            ),
            back=self.url("change", refund.pk),
        )

    @action(description=_("Close with a note"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def seen(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refund = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{_('Close with a note')} {refund}",
            advice=_("The player has the beans again, and no money. To try again, refund the order anew."),
            form_class=SeenForm,
            do=lambda note: refund_problems.acknowledge(
                staff=staff(request, Role.FINANCE), refund=refund, note=note
            ),
            back=self.url("change", refund.pk),
        )


sidebar.FINANCE.add(20, sidebar.Link(_("refunds"), "wallet_refund_changelist", ALL))
