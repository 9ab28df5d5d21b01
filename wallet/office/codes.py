"""The pages for issuing, approving and withdrawing batches of top-up codes."""

from base64 import b64encode
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from accounts import secret_views, unsaved
from accounts.models import Role, User
from bowang.core import clock, money
from bowang.core.http import spreadsheets
from bowang.office import links, sidebar, unsaved_codes
from bowang.office.access import FINANCE, staff
from bowang.office.base import ReadOnlyAdmin
from bowang.office.fields import LineField, WholeField
from wallet import allowance
from wallet.models import CodeBatch
from wallet.office.fields import MoneyField
from wallet.recharge import codes


class BatchForm(forms.Form):
    label = LineField(label=_("Name"), max_length=32, help_text=_("Players see it on their receipt."))
    beans = WholeField(label=_("Beans for each code"), min_value=1)
    price = MoneyField(
        label=_("Face price"),
        required=False,
        help_text=_("Empty for a gift. With a price, redeeming counts as paying, under every safeguard."),
    )
    count = WholeField(label=_("Number of codes"), min_value=1, max_value=5000)
    days = WholeField(label=_("Days until they expire"), min_value=1, max_value=1825, initial=90)


@admin.register(CodeBatch)
class CodeBatchAdmin(ReadOnlyAdmin):
    readers = (Role.FINANCE,)
    purpose = _("Codes to give away or sell. Players redeem them in the shop.")
    list_display = ["label", "badge", "beans_shown", "price_shown", "redeemed", "expires_at"]
    list_filter = ["status"]
    search_fields = ["label"]
    ordering = ["-pk"]
    fields = readonly_fields = [*list_display, "in_all", "created_at", "issuer", "approver"]
    actions_list = ["issue"]
    actions_detail = ["approve", "withdraw"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.new_codes)
        return [path("<int:object_id>/codes/", view, name="wallet_codebatch_codes"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[CodeBatch]:
        return CodeBatch.objects.annotate(used=Count("codes__order"))

    @admin.display(description=_("Beans for each code"))
    def beans_shown(self, batch: CodeBatch) -> str:
        return f"{batch.beans:,}"

    @admin.display(description=_("Beans in all"))
    def in_all(self, batch: CodeBatch) -> str:
        return f"{batch.beans * batch.count:,}"

    @admin.display(description=_("Face price"))
    def price_shown(self, batch: CodeBatch) -> str:
        return money.shown(batch.price, batch.currency) if batch.price else gettext("Free gift")

    @admin.display(description=_("Redeemed"))
    def redeemed(self, batch: Any) -> str:
        return f"{batch.used:,} / {batch.count:,}"

    @admin.display(description=_("Issued by"))
    def issuer(self, batch: CodeBatch) -> str:
        return links.colleague(batch.issued_by)

    @admin.display(description=_("Approved by"))
    def approver(self, batch: CodeBatch) -> str:
        return links.colleague(batch.approved_by)

    def offered(self, row: CodeBatch) -> list[str]:
        if row.status == CodeBatch.Status.PROPOSED:
            return self.actions_detail
        return ["withdraw"] if row.status == CodeBatch.Status.ISSUED else []

    @action(description=_("Issue codes"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def issue(self, request: HttpRequest) -> HttpResponse:
        clerk = staff(request, Role.FINANCE)

        def issue(price: int | None, **terms: Any) -> HttpResponse:
            batch, _codes = codes.issue(staff=clerk, price=price or 0, **terms)
            return redirect(self.url("codes", batch.pk))

        advice = gettext(
            "Counting today's adjustments and codes, you may issue %(beans)s more beans alone. "
            "A larger batch needs a second member of staff. Neither of you can redeem its codes."
        ) % {"beans": f"{max(allowance.left_to_staff(clerk), 0):,}"}
        return self.confirm(
            request,
            title=_("Issue codes"),
            do=issue,
            back=self.url("changelist"),
            form_class=BatchForm,
            advice=advice,
        )

    def new_codes(self, request: HttpRequest, object_id: int) -> HttpResponse:
        staff(request, Role.FINANCE)
        batch = self.row(request, str(object_id))

        def show(secret: unsaved.Secret) -> HttpResponse:
            sheet = b64encode(_sheet(batch, secret.codes).content).decode()
            return self.show(
                request,
                "office/wallet/codes.html",
                title=batch.label,
                batch=batch,
                secret=secret,
                sheet=sheet,
            )

        return secret_views.show_until_saved(
            request, unsaved.Kind.TOP_UP_CODES, batch.pk, show=show, onward=self.url("changelist")
        )

    @action(description=_("Approve"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def approve(self, request: HttpRequest, object_id: str) -> HttpResponse:
        batch = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{_('Approve')}: {batch}",
            advice=_("Its codes will be worth %(beans)s beans in all.") % {"beans": self.in_all(batch)},
            do=lambda: codes.approve(staff=staff(request, Role.FINANCE), batch=batch),
            back=self.url("changelist"),
        )

    @action(description=_("Withdraw the batch"), permissions=["finance"])  # type: ignore[untyped-decorator]
    def withdraw(self, request: HttpRequest, object_id: str) -> HttpResponse:
        batch = self.row(request, object_id)
        return self.confirm(
            request,
            title=f"{_('Withdraw the batch')}: {batch}",
            advice=_("Its unused codes stop working, for good."),
            do=lambda: codes.withdraw(staff=staff(request, Role.FINANCE), batch=batch),
            back=self.url("changelist"),
        )


def _sheet(batch: CodeBatch, issued: list[str]) -> HttpResponse:
    heading = [_("Top-up code"), _("Name"), _("Beans"), _("Face price"), _("Currency"), _("Expires")]
    expires = clock.shown(batch.expires_at)
    terms = (batch.label, batch.beans, Decimal(money.decimal(batch.price)), batch.currency, expires)
    return spreadsheets.download(
        f"codes-{batch.pk}", list(map(str, heading)), [(code, *terms) for code in issued]
    )


def _reminder(staff: User, batch: int) -> unsaved_codes.Reminder | None:
    if not staff.works_in(Role.FINANCE):
        return None
    return f"{_('Top-up code')} · {CodeBatch.objects.get(pk=batch)}", links.url(
        "wallet_codebatch_codes", batch
    )


unsaved_codes.KINDS[unsaved.Kind.TOP_UP_CODES] = _reminder
sidebar.FINANCE.add(60, sidebar.Link(_("top-up codes"), "wallet_codebatch_changelist", FINANCE))
