"""The pages of orders. Support reads them, and finance approves, rejects, refunds and exports."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.decorators import action

from accounts.models import Role
from bowang.core import journal, money
from bowang.core.errors import Refusal
from bowang.office import links, sidebar
from bowang.office.access import ALL, staff
from bowang.office.fields import LineField
from wallet.models import Order, Refund
from wallet.office import order_sheet
from wallet.office.base import ChannelFilter, FinanceAdmin, is_remote
from wallet.office.fields import MoneyField
from wallet.office.refunds import after_approval, how_it_goes_back, standing_of
from wallet.recharge import approvals, mismatches, offers, polling, refunds


class RejectionForm(forms.Form):
    reason = LineField(label=_("Reason"), max_length=200, help_text=_("The player sees this."))


class RefundForm(forms.Form):
    amount = MoneyField(label=_("Amount"))
    reason = LineField(label=_("Reason"), max_length=200)
    returned = forms.IntegerField(widget=forms.HiddenInput, required=False)


class WaitingFilter(admin.SimpleListFilter):
    title = _("Needs attention")
    parameter_name = "waiting"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [
            ("approval", _("Offline orders to approve")),
            ("second", _("Awaiting a second approval")),
            ("refused", _("Refused by the provider")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Order]) -> QuerySet[Order]:
        lists = {
            "approval": approvals.waiting,
            "second": approvals.awaiting_second,
            "refused": offers.refused_lately,
        }
        return queryset & rows() if (rows := lists.get(self.value() or "")) else queryset


@admin.register(Order)
class OrderAdmin(FinanceAdmin):
    purpose = _("What players ordered in the shop. Approve an offline transfer once its money arrives.")
    list_display = ["number", "buyer", "cost", "badge", "by", "payer_note", "created_at"]
    list_filter = [WaitingFilter, "status", ChannelFilter, "created_at", "paid_at"]
    list_select_related = ["user"]
    search_fields = ids = ("number", "transaction", "refunds__number")
    player = "user"
    search_help_text = _("Any number, or a player's name")
    fields = [
        *("badge", "buyer", "cost", "payer_note", "pack", "beans_shown", "by", "transaction", "why"),
        *("approvers", "refund_links", "created_at", "paid_at", "expires_at"),
    ]
    actions_list = ["export"]
    actions_detail = ["approve", "reject", "ask", "refund"]

    def also_found_by(self, words: str) -> list[Q]:
        # A refund made at the provider is kept under the channel's name and the provider's number.
        return [Q(payer_note__icontains=words), Q(refunds__number__iendswith=f":{words}")]

    def offered(self, row: Order) -> list[str]:
        fits = {
            "approve": approvals.is_undecided(row),
            "reject": approvals.is_undecided(row),
            "ask": is_remote(row),
            "refund": refunds.refundable(row) > 0,
        }
        return [name for name in fits if fits[name]]

    @admin.display(description=_("player"))
    def buyer(self, order: Order) -> str:
        return links.player(order.user)

    @admin.display(description=_("Price"), ordering="price")
    def cost(self, order: Order) -> str:
        return money.shown(order.price, order.currency)

    def standing(self, order: Order) -> tuple[str, str]:
        if order.returned:
            return "returned", f"{_('Refund')} {money.shown(order.returned, order.currency)}"
        if approvals.is_undecided(order) and order.approved_by_id:
            return "proposed", str(_("Awaiting a second approval"))
        if approvals.is_undecided(order) and order.is_claimed:
            return "pending", str(_("The player says that it is paid"))
        return order.status, order.get_status_display()

    @admin.display(description=_("Note"))
    def why(self, order: Order) -> str:
        return order.note or order.refusal or "-"

    @admin.display(description=_("Approved by"))
    def approvers(self, order: Order) -> str:
        return (
            ", ".join(links.colleague(each) for each in (order.approved_by, order.seconded_by) if each) or "-"
        )

    @admin.display(description=_("refunds"))
    def refund_links(self, order: Order) -> str:
        def line(refund: Refund) -> str:
            link = links.to("wallet_refund_change", refund.pk, refund)
            return format_html(
                "{} · {} · {}", link, money.shown(refund.amount, order.currency), standing_of(refund)
            )

        return links.lines([*map(line, order.refunds.order_by("pk"))] or ["-"])

    @action(description=_("Approve"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def approve(self, request: HttpRequest, object_id: str) -> HttpResponse:
        order = self.row(request, object_id)
        advice = _(
            "Approve only when you have seen %(amount)s arrive. %(player)s gets %(beans)s beans at once."
        )
        facts = {"amount": self.cost(order), "player": links.name(order.user), "beans": f"{order.beans:,}"}
        reference = f" {Order.payer_note.field.verbose_name}: {order.payer_note}" if order.payer_note else ""
        clerk = staff(request, Role.FINANCE)
        caution = approvals.why_not_alone(clerk, order) if approvals.is_undecided(order) else ""
        if caution and order.approved_by_id in (None, clerk.pk):
            advice = _("Approve only when you have seen %(amount)s arrive. A colleague must approve it too.")

        def do() -> str | None:
            approvals.approve(staff=clerk, order=order)
            return None if order.credited_at else str(_("Another member of staff must approve this."))

        return self.confirm(
            request,
            title=f"{_('Approve')} {order}",
            advice=f"{caution} {advice % facts}{reference}".strip(),
            do=do,
            back=self.url("change", order.pk),
        )

    @action(description=_("Reject"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def reject(self, request: HttpRequest, object_id: str) -> HttpResponse:
        order = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{_('Reject')} {order}",
            advice=_("This is final. If the money comes later, the player must order again."),
            form_class=RejectionForm,
            do=lambda reason: approvals.reject(
                staff=staff(request, Role.FINANCE), order=order, reason=reason
            ),
            back=self.url("change", order.pk),
        )

    @action(description=_("Ask the provider"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def ask(self, request: HttpRequest, object_id: str) -> HttpResponse:
        order = self.row(request, object_id)

        def do() -> str:
            if not is_remote(order):
                raise Refusal("no_provider", str(_("This order has no provider to ask.")), status=409)
            journal.record(staff(request, Role.FINANCE), "order.ask", order, player=order.user_id)
            with polling.answer_needed():
                polling.ask(order)
            mismatches.close_those_come_right(order.channel)
            return _("The provider answered. The order is now: %(status)s.") % {
                "status": order.get_status_display()
            }

        return self.confirm(
            request,
            title=f"{_('Ask the provider')} {order}",
            advice=_("If the provider says that it is paid, the player gets the beans at once."),
            do=do,
            back=self.url("change", order.pk),
        )

    @action(description=_("Make a refund"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def refund(self, request: HttpRequest, object_id: str) -> HttpResponse:
        order = self.row(request, object_id)

        def do(**fields: Any) -> str | HttpResponse:
            refund = refunds.ask(staff=staff(request, Role.FINANCE), order=order, **fields)
            if refund.status == Refund.Status.PROPOSED:
                return str(
                    _("Another member of staff must approve this refund. Pay nothing back until then.")
                )
            return after_approval(request, refund)

        advice = _("Up to %(amount)s. The same share of the order's beans is taken from %(player)s at once.")
        facts = {
            "amount": money.shown(refunds.refundable(order), order.currency),
            "player": links.name(order.user),
        }
        return self.confirm(
            request,
            title=f"{_('Make a refund')} {order}",
            advice=f"{advice % facts} {how_it_goes_back(order)}",
            form_class=RefundForm,
            initial={"amount": refunds.refundable(order), "returned": order.returned},
            do=do,
            back=self.url("change", order.pk),
        )

    @action(description=_("Export"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def export(self, request: HttpRequest) -> HttpResponse:
        try:
            orders = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            return redirect(self.url("changelist"))
        if request.method == "POST":
            journal.record(staff(request, Role.FINANCE), "order.export", None, orders=orders.count())
            return order_sheet.download(orders.iterator())
        return self.confirm(
            request,
            title=_("Export"),
            advice=_("Orders in the list as it is filtered: %(count)s. The file opens in Excel.")
            % {"count": f"{orders.count():,}"},
            do=lambda: None,
            back=f"{self.url('changelist')}?{request.GET.urlencode()}",
        )


sidebar.FINANCE.add(10, sidebar.Link(_("orders"), "wallet_order_changelist", ALL))
