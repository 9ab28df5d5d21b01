"""What is waiting for staff. A line is as in the sidebar, and then the rows to count."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import Role
from bowang.core import clock
from bowang.office import links
from bowang.office.access import ADMIN, FINANCE, SUPPORT, works_in
from bowang.office.desks import channel_name
from games.tables import staff_actions
from games.tables.models import HandRecord
from lobby.butler.models import Enquiry
from lobby.moderation.models import Report
from wallet import debts
from wallet.models import Adjustment, BillDay, CodeBatch, Mismatch, Order, Pack, Refund
from wallet.recharge import approvals, daily_bills, hitches, offers, paybacks

_MOST_CAUSES = 3

LINES: list[tuple[StrOrPromise, str, tuple[Role, ...], Callable[[], QuerySet[Any]]]] = [
    (_("Offline orders to approve"), "wallet_order_changelist?waiting=approval", FINANCE, approvals.waiting),
    (
        _("Offline orders awaiting a second approval"),
        "wallet_order_changelist?waiting=second",
        FINANCE,
        approvals.awaiting_second,
    ),
    (
        _("Orders that a provider refused in the last day"),
        "wallet_order_changelist?waiting=refused",
        FINANCE,
        offers.refused_lately,
    ),
    (_("Packs that cost more than a player may pay"), "wallet_pack_changelist", ADMIN, offers.above_the_caps),
    (
        _("Refunds that a provider refused"),
        "wallet_refund_changelist?status__exact=failed&needs_attention__exact=1",
        FINANCE,
        hitches.refused,
    ),
    (
        _("Refunds held up at a provider"),
        "wallet_refund_changelist?status__exact=pending&needs_attention__exact=1",
        FINANCE,
        hitches.held_up,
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
    (_("Daily bills that could not be fetched"), "wallet_mismatch_upload", FINANCE, daily_bills.overdue),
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
        staff_actions.stuck,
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


_CAUSES: dict[type[Model], Callable[[Any], str]] = {
    Order: lambda order: order.refusal and f"{channel_name(order.channel)} · {order.pack} · {order.refusal}",
    Refund: lambda refund: refund.cause,
    Pack: lambda pack: pack.name,
    BillDay: lambda bill: f"{channel_name(bill.channel)} · {bill.day} · {bill.trouble}",
}
"""What a line says of its newest rows, besides their number."""


class Waiting(NamedTuple):
    label: StrOrPromise
    url: str
    number: int
    causes: list[str]


def waiting_for(request: HttpRequest) -> list[Waiting]:
    own = [(label, name, rows()) for label, name, roles, rows in LINES if works_in(request, *roles)]
    return [
        Waiting(label, links.url(name), number, _causes(rows))
        for label, name, rows in own
        if (number := rows.count())
    ]


def _causes(rows: QuerySet[Any]) -> list[str]:
    if not (cause := _CAUSES.get(rows.model)):
        return []
    return list(dict.fromkeys(filter(None, map(cause, rows.order_by("-pk")[:_MOST_CAUSES]))))
