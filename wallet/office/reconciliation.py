"""The pages for reconciling a provider's bill, and for closing the mismatches that are found."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.core.files.uploadedfile import UploadedFile
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.decorators import action
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextInputWidget

from accounts.models import Role
from bowang.core import clock, money
from bowang.office import links, sidebar
from bowang.office.access import ALL, staff
from bowang.office.fields import LineField
from wallet.bills import reading, sheets
from wallet.bills.bill import Bill
from wallet.bills.layouts import LAYOUTS
from wallet.models import Mismatch, Order, Refund
from wallet.office.base import ChannelFilter, FinanceAdmin
from wallet.recharge import mismatches, reconciliation

_AT_THE_PROVIDER = _("Settle it in the provider's own console, and then close this with a note.")
_REMEDIES = {
    Mismatch.Kind.MISSING_HERE.value: _(
        "Accept the fix if one is offered. If not, find out whose money it is."
    ),
    Mismatch.Kind.MISSING_THERE.value: _(
        "Reconcile the days before and after. If it stays, check with the provider."
    ),
    Mismatch.Kind.TAKEN_BACK.value: _("The player did pay. Give the beans back."),
    Mismatch.Kind.DELETED.value: _("Open the order and refund it, and then close this with a note."),
}


class BillForm(forms.Form):
    channel = forms.ChoiceField(
        label=_("Channel"),
        choices=[(channel, layout.name) for channel, layout in LAYOUTS.items()],
        widget=UnfoldAdminSelectWidget,
    )
    file = forms.FileField(label=_("Trade bill"))


class PeriodForm(forms.Form):
    first = forms.DateField(label=_("First day"), widget=UnfoldAdminTextInputWidget({"type": "date"}))
    last = forms.DateField(label=_("Last day"), widget=UnfoldAdminTextInputWidget({"type": "date"}))


class FixForm(forms.Form):
    note = LineField(label=_("Note"), max_length=200, help_text=_("What you checked or did, for the record."))


class StateFilter(admin.SimpleListFilter):
    title = _("Status")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [("open", _("Unresolved")), ("closed", _("Resolved"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Mismatch]) -> QuerySet[Mismatch]:
        return queryset.filter(closed_at__isnull=self.value() == "open") if self.value() else queryset


@admin.register(Mismatch)
class MismatchAdmin(FinanceAdmin):
    purpose = _("Where a payment provider's bill and the orders disagree.")
    list_display = ["order_number", "what", "there", "here", "badge", "by", "found_at"]
    list_filter = [StateFilter, "kind", ChannelFilter]
    search_fields = ids = ("order_number", "transaction")
    search_help_text = _("Order number")
    fields = [
        *("badge", "what", "remedy", "by", "order_link", "transaction", "there", "here"),
        *("found_at", "closed_at", "resolution"),
    ]
    actions_list = ["upload", "stripe"]
    actions_detail = ["credit", "take_back", "give_back", "dismiss"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Mismatch]:
        order = Order.objects.filter(channel=OuterRef("channel"), number=OuterRef("order_number"))
        refund = Refund.objects.filter(order__number=OuterRef("order_number"), number=OuterRef("transaction"))
        ours = {f"order_{field}": Subquery(order.values(field)) for field in ("price", "currency", "status")}
        return Mismatch.objects.annotate(refund_amount=Subquery(refund.values("amount")), **ours)

    def offered(self, row: Mismatch) -> list[str]:
        order = mismatches.order_of(row)
        fits = {
            "credit": order and mismatches.can_credit(row, order),
            "take_back": order and mismatches.can_take_back(row, order),
            "give_back": order and mismatches.can_give_back(row, order),
            "dismiss": True,
        }
        return [name for name in fits if fits[name] and not row.closed_at]

    @admin.display(description=_("Kind"), ordering="kind")
    def what(self, row: Mismatch) -> str:
        kind = row.get_kind_display()
        return _("%(kind)s (refund)") % {"kind": kind} if mismatches.line_of(row).refund else kind

    @admin.display(description=_("What to do"))
    def remedy(self, row: Mismatch) -> StrOrPromise:
        return "-" if row.closed_at else _REMEDIES.get(row.kind, _AT_THE_PROVIDER)

    @admin.display(description=_("At the provider"))
    def there(self, row: Mismatch) -> str:
        line = mismatches.line_of(row)
        return "-" if row.kind == Mismatch.Kind.MISSING_THERE else money.shown(line.amount, line.currency)

    @admin.display(description=_("In the hall"))
    def here(self, row: Any) -> StrOrPromise:
        if not row.order_status:
            return _("No such order")
        if mismatches.line_of(row).refund:
            return money.shown(row.refund_amount, row.order_currency) if row.refund_amount else "-"
        return f"{money.shown(row.order_price, row.order_currency)} · {Order.Status(row.order_status).label}"

    def standing(self, row: Mismatch) -> tuple[str, StrOrPromise]:
        if not row.closed_at:
            return "open", _("Unresolved")
        return "done", _("Resolved") if row.resolution else _("Came right")

    @admin.display(description=_("order"))
    def order_link(self, row: Mismatch) -> str:
        order = mismatches.order_of(row)
        return (
            links.to("wallet_order_change", order.pk, f"{order} · {links.name(order.user)}")
            if order
            else row.order_number
        )

    @action(description=_("Upload a bill"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def upload(self, request: HttpRequest) -> HttpResponse:
        def do(channel: str, file: "UploadedFile[bytes]") -> str:
            return _reconcile(request, reading.read(channel, file.read(sheets.MOST_BYTES + 1)))

        advice = _(
            "Alipay's 业务明细 or WeChat Pay's 交易账单, as ZIP, gzip, CSV or .xlsx, up to %(most)s MB. "
            "No order or bean changes until you accept a fix."
        )
        return self.confirm(
            request,
            title=_("Upload a bill"),
            advice=advice % {"most": sheets.MOST_MEGABYTES},
            form_class=BillForm,
            do=do,
            back=f"{self.url('changelist')}?state=open",
        )

    @action(description=_("Reconcile with Stripe"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def stripe(self, request: HttpRequest) -> HttpResponse:
        def do(first: date, last: date) -> str:
            return _reconcile(request, reconciliation.fetch(channel="stripe", first=first, last=last))

        return self.confirm(
            request,
            title=_("Reconcile with Stripe"),
            advice=_("No order or bean changes until you accept a fix."),
            form_class=PeriodForm,
            initial=dict.fromkeys(("first", "last"), str(clock.today() - timedelta(days=1))),
            do=do,
            back=f"{self.url('changelist')}?state=open",
        )

    @action(description=_("Credit the order"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def credit(self, request: HttpRequest, object_id: str) -> HttpResponse:
        advice = _("If the provider says that it is paid, the player gets the beans at once.")
        return self._fix(request, object_id, mismatches.credit, _("Credit the order"), advice)

    @action(description=_("Take the beans back"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def take_back(self, request: HttpRequest, object_id: str) -> HttpResponse:
        advice = _(
            "Check the provider's own records first, and the bills of the days before and after. "
            "No money moves. Beans that the player has spent become a debt."
        )
        return self._fix(request, object_id, mismatches.take_back, _("Take the beans back"), advice)

    @action(description=_("Give the beans back"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def give_back(self, request: HttpRequest, object_id: str) -> HttpResponse:
        advice = _("If the provider says that it is paid, the player gets the beans at once.")
        return self._fix(request, object_id, mismatches.give_back, _("Give the beans back"), advice)

    @action(description=_("Close with a note"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def dismiss(self, request: HttpRequest, object_id: str) -> HttpResponse:
        advice = _("No order or bean changes, and it stays closed if a bill shows it again.")
        return self._fix(request, object_id, mismatches.dismiss, _("Close with a note"), advice)

    def _fix(
        self,
        request: HttpRequest,
        object_id: str,
        fix: Callable[..., None],
        title: StrOrPromise,
        advice: StrOrPromise,
    ) -> HttpResponse:
        row = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{title} {row.order_number}",
            advice=advice,
            form_class=FixForm,
            do=lambda note: fix(staff=staff(request, Role.FINANCE), mismatch=row, note=note),
            back=self.url("change", row.pk),
        )


def _reconcile(request: HttpRequest, bill: Bill) -> str:
    report = reconciliation.reconcile(bill, staff=staff(request, Role.FINANCE))
    said = _(
        "Checked %(period)s. Payments: %(payments)s. Refunds: %(refunds)s. "
        "Mismatches: %(found)s (%(new)s new). Since come right: %(right)s."
    )
    return said % report.figures


sidebar.FINANCE.add(40, sidebar.Link(_("mismatches"), "wallet_mismatch_changelist", ALL))
