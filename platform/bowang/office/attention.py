"""What is waiting for staff. A line is as in the sidebar, and then the rows to count."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role
from bowang.core import clock
from bowang.office import links
from bowang.office.access import FINANCE, SUPPORT, works_in
from games.tables import oversight
from games.tables.models import HandRecord
from lobby.models import Enquiry, Report
from wallet import debts
from wallet.models import Adjustment, CodeBatch, Mismatch, Order, Refund
from wallet.recharge import paybacks

LINES: list[tuple[StrOrPromise, str, tuple[Role, ...], Callable[[], QuerySet[Any]]]] = [
    (
        _("Offline orders to approve"),
        "wallet_order_changelist?channel=offline&status__exact=pending",
        FINANCE,
        lambda: Order.objects.filter(channel="offline", status=Order.Status.PENDING),
    ),
    (
        _("Refunds awaiting a second approval"),
        "wallet_refund_changelist?status__exact=proposed",
        FINANCE,
        lambda: Refund.objects.filter(status=Refund.Status.PROPOSED),
    ),
    (
        _("Refunds to pay back by hand"),
        "wallet_refund_changelist?status__exact=pending",
        FINANCE,
        paybacks.owed,
    ),
    (
        _("Adjustments awaiting a second approval"),
        "wallet_adjustment_changelist?status__exact=proposed",
        FINANCE,
        lambda: Adjustment.objects.filter(status=Adjustment.Status.PROPOSED),
    ),
    (
        _("Top-up codes awaiting a second approval"),
        "wallet_codebatch_changelist?status__exact=proposed",
        FINANCE,
        lambda: CodeBatch.objects.filter(status=CodeBatch.Status.PROPOSED),
    ),
    (
        _("Open mismatches"),
        "wallet_mismatch_changelist?state=open",
        FINANCE,
        lambda: Mismatch.objects.filter(closed_at=None),
    ),
    (_("Accounts with a debt"), "accounts_user_changelist?standing=debt", FINANCE, debts.debtors),
    (
        _("Unsettled hands"),
        "tables_handrecord_changelist?status__exact=unsettled",
        SUPPORT,
        lambda: HandRecord.objects.filter(
            status=HandRecord.Status.UNSETTLED, ended_at__lt=clock.now() - timedelta(minutes=1)
        ),
    ),
    (
        _("Stuck tables"),
        "tables_head_changelist?stuck=1",
        SUPPORT,
        oversight.stuck,
    ),
    (
        _("Open reports"),
        "lobby_report_changelist?state__exact=open",
        SUPPORT,
        lambda: Report.objects.filter(state=Report.State.OPEN),
    ),
    (
        _("Tickets to answer"),
        "lobby_enquiry_changelist?state__exact=waiting",
        SUPPORT,
        lambda: Enquiry.objects.filter(state=Enquiry.State.WAITING),
    ),
]


class Waiting(NamedTuple):
    label: StrOrPromise
    url: str
    number: int


def waiting_for(request: HttpRequest) -> list[Waiting]:
    own = [(label, name, rows) for label, name, roles, rows in LINES if works_in(request, *roles)]
    return [
        Waiting(label, links.url(name), number) for label, name, rows in own if (number := rows().count())
    ]
