"""Approve or reject an order that is paid by offline transfer. The back-office calls these."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet, Sum
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, journal
from bowang.core.models import JournalEntry
from wallet import debts, ledger, second_person
from wallet.models import Order
from wallet.providers.contract import Payment
from wallet.providers.offline import Offline
from wallet.recharge import limits, orders, safeguards

Status = Order.Status

_DAY = timedelta(days=1)
_UNDECIDED = (Status.PENDING, Status.EXPIRED, Status.CANCELLED)


def is_undecided(order: Order) -> bool:
    """Money that arrives late is honoured, but a rejection is final."""
    return order.channel == Offline.id and order.status in _UNDECIDED


def waiting() -> QuerySet[Order]:
    """One that the player says is paid waits for staff however long they take."""
    return _undecided().filter(Q(status=Status.PENDING) | Q(is_claimed=True), approved_by=None)


def awaiting_second() -> QuerySet[Order]:
    return _undecided().filter(approved_by__isnull=False)


def why_not_alone(staff: User, order: Order) -> str:
    """Empty if this member of staff needs nobody else to approve the order."""
    if safeguards.excluded_until(order.user) or debts.of(order.user_id):
        return _("This player may not recharge at present.")
    if any(order.price > each.left for each in limits.allowances(order.user, apart_from=order)):
        return _("This order takes the player past a spending limit.")
    accounts = second_person.accounts_of(staff)
    unseconded = Order.objects.filter(
        approved_by__in=accounts, seconded_by=None, credited_at__gt=clock.now() - _DAY
    )
    lately = unseconded.aggregate(money=Sum("price", default=0), all_beans=Sum("beans", default=0))
    if order.price + lately["money"] > second_person.threshold(staff, "approve_alone"):
        return _("This order takes you past what one member of staff may approve in a day.")
    # A threshold in money is no bar to whoever sets the price.
    priced = JournalEntry.objects.filter(
        staff_id__in=accounts, target__startswith="pack ", at__gt=order.created_at - _DAY
    )
    if priced.exists() and order.beans + lately["all_beans"] > second_person.threshold(staff, "adjust_alone"):
        return _("You changed a pack lately, and these are more beans than you may adjust alone in a day.")
    return ""


@transaction.atomic
def approve(*, staff: User, order: Order) -> None:
    """Past a threshold or a safeguard, the order stays unpaid until a second member of staff approves."""
    locked = _locked(staff, order)
    # Every approval queues on the mint, so two at once cannot both slip under a limit.
    ledger.lock([ledger.MINT, order.user_id])
    if locked.approved_by_id in (None, staff.pk):
        is_enough = not why_not_alone(staff, locked)
        if locked.approved_by_id and not is_enough:
            raise second_person.second_needed()
        locked.approved_by = staff
    else:
        second_person.require_second(staff, locked.approved_by_id)
        locked.seconded_by, is_enough = staff, True
    locked.save(update_fields=["approved_by", "seconded_by"])
    payment = Payment(order.number, order.number, order.merchant, order.price, order.currency)
    if is_enough and not orders.credit(channel=order.channel, payment=payment):
        raise second_person.already_decided()
    action = "order.approve" if is_enough else "order.propose"
    journal.record(staff, action, order, player=order.user_id, amount=order.price)
    order.refresh_from_db()


@transaction.atomic
def reject(*, staff: User, order: Order, reason: str) -> None:
    order = _locked(staff, order)
    order.status, order.note, order.due_at = Status.FAILED, reason, None
    order.save(update_fields=["status", "note", "due_at"])
    orders.announce(order)
    journal.record(staff, "order.reject", order, player=order.user_id, reason=reason)


def _undecided() -> QuerySet[Order]:
    return Order.objects.filter(channel=Offline.id, status__in=_UNDECIDED)


def _locked(staff: User, order: Order) -> Order:
    second_person.refuse_own(staff, order)
    locked = orders.lock(order.channel, order.number)
    if not (locked and is_undecided(locked)):
        raise second_person.already_decided()
    return locked
