"""The finance work that the opening page lists as waiting."""

from django.utils.translation import gettext_lazy as _

from bowang.office.access import ADMIN, FINANCE
from bowang.office.attention import LINES, Line
from wallet import debts
from wallet.models import Adjustment, BillDay, CodeBatch, Mismatch, Order, Refund
from wallet.office.base import channel_name
from wallet.recharge import approvals, daily_bills, manual_refunds, offers, refund_problems


def _refusal(order: Order) -> str:
    return order.refusal and f"{channel_name(order.channel)} · {order.pack} · {order.refusal}"


def _cause(refund: Refund) -> str:
    return refund.cause


def _trouble(bill: BillDay) -> str:
    return f"{channel_name(bill.channel)} · {bill.day} · {bill.trouble}"


LINES.add(
    10,
    Line(
        _("Offline orders to approve"),
        "wallet_order_changelist?waiting=approval",
        FINANCE,
        approvals.waiting,
        _refusal,
    ),
)
LINES.add(
    20,
    Line(
        _("Offline orders awaiting a second approval"),
        "wallet_order_changelist?waiting=second",
        FINANCE,
        approvals.awaiting_second,
        _refusal,
    ),
)
LINES.add(
    30,
    Line(
        _("Orders that a provider refused in the last day"),
        "wallet_order_changelist?waiting=refused",
        FINANCE,
        offers.refused_lately,
        _refusal,
    ),
)
LINES.add(
    40,
    Line(
        _("Packs that cost more than a player may pay"),
        "wallet_pack_changelist",
        ADMIN,
        offers.above_the_caps,
        lambda pack: pack.name,
    ),
)
LINES.add(
    50,
    Line(
        _("Refunds that a provider refused"),
        "wallet_refund_changelist?status__exact=failed&needs_attention__exact=1",
        FINANCE,
        refund_problems.refused,
        _cause,
    ),
)
LINES.add(
    60,
    Line(
        _("Refunds held up at a provider"),
        "wallet_refund_changelist?status__exact=pending&needs_attention__exact=1",
        FINANCE,
        refund_problems.held_up,
        _cause,
    ),
)
LINES.add(
    70,
    Line(
        _("Refunds awaiting a second approval"),
        "wallet_refund_changelist?status__exact=proposed",
        FINANCE,
        lambda: Refund.objects.filter(status=Refund.Status.PROPOSED),
        _cause,
    ),
)
LINES.add(
    80,
    Line(
        _("Refunds to pay back by hand"),
        "wallet_refund_changelist?status__exact=pending",
        FINANCE,
        manual_refunds.owed,
        _cause,
    ),
)
LINES.add(
    90,
    Line(
        _("Adjustments awaiting a second approval"),
        "wallet_adjustment_changelist?status__exact=proposed",
        FINANCE,
        lambda: Adjustment.objects.filter(status=Adjustment.Status.PROPOSED),
    ),
)
LINES.add(
    100,
    Line(
        _("Top-up codes awaiting a second approval"),
        "wallet_codebatch_changelist?status__exact=proposed",
        FINANCE,
        lambda: CodeBatch.objects.filter(status=CodeBatch.Status.PROPOSED),
    ),
)
LINES.add(
    110,
    Line(
        _("Open mismatches"),
        "wallet_mismatch_changelist?state=open",
        FINANCE,
        lambda: Mismatch.objects.filter(closed_at=None),
    ),
)
LINES.add(
    120,
    Line(
        _("Daily bills that could not be fetched"),
        "wallet_mismatch_upload",
        FINANCE,
        daily_bills.overdue,
        _trouble,
    ),
)
LINES.add(
    130, Line(_("Accounts with a debt"), "accounts_user_changelist?standing=debt", FINANCE, debts.debtors)
)
