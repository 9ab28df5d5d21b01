"""Ask for, approve and conclude refunds. The beans are taken first, and held until the money has gone."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, hooks, journal, money
from bowang.core.errors import Refusal
from wallet import ledger, second_person
from wallet.ledger import MINT, REFUNDS, Leg
from wallet.models import Cause, Code, Order, Refund
from wallet.providers.contract import RefundState
from wallet.recharge import orders

Status = Refund.Status

STANDING = (Status.PROPOSED, Status.PENDING, Status.DONE)


def refundable(order: Order) -> int:
    return order.price - order.returned if order.status == Order.Status.PAID else 0


def ask(*, staff: User, order: Order, amount: int, reason: str, returned: int | None = None) -> Refund:
    """It waits for a second member of staff if this player's refunds in a day pass the threshold, or if
    the order was paid on the asker's word alone and there is somebody else to ask.

    `returned` is what staff saw as refunded already, so that a form sent twice refunds once.
    """
    second_person.refuse_own(staff, order)
    hooks.balance_needed(order.user_id)
    with transaction.atomic():
        order = _locked(order)
        if returned not in (None, order.returned):
            message = _("This order's refunds have just changed. Go back and look at it again.")
            raise Refusal("stale", message, status=409)
        left = refundable(order)
        if not 0 < amount <= left:
            message = _("At most %(amount)s of this order can be refunded.")
            raise Refusal("bad_amount", message % {"amount": money.shown(left, order.currency)}, status=409)
        ledger.lock([REFUNDS, order.user_id])
        lately = Refund.objects.filter(
            order__user=order.user_id, status__in=STANDING, created_at__gt=clock.now() - timedelta(days=1)
        )
        total = amount + lately.aggregate(all=Sum("amount", default=0))["all"]
        alone = total <= second_person.threshold(staff, "refund_alone") and not _needs_witness(staff, order)
        refund = record(
            order,
            number=orders.new_number("RF"),
            amount=amount,
            status=Status.PENDING if alone else Status.PROPOSED,
            reason=reason,
            asked_by=staff,
            due_at=clock.now() if alone else None,
        )
        try:
            _move(refund, "hold", Cause.REFUND, order.user_id, REFUNDS)
        except ledger.Overdrawn:
            message = _("This refund takes back %(beans)s beans, and the player has fewer free.")
            raise Refusal("beans_spent", message % {"beans": f"{refund.beans:,}"}, status=409) from None
        order.refunds.filter(status=Status.FAILED).update(needs_attention=False)
        journal.record(staff, "refund.ask", order, player=order.user_id, amount=amount, reason=reason)
        orders.announce(order)
    return refund


def begin_unasked(order: Order) -> None:
    """Give back the whole of a locked order, in the transaction that has credited it."""
    number = orders.new_number("RF")
    refund = record(order, number=number, amount=order.price, status=Status.PENDING, due_at=clock.now())
    _move(refund, "hold", Cause.REFUND, order.user_id, REFUNDS)


@transaction.atomic
def review(*, staff: User, refund: Refund, approve: bool) -> None:
    """Whoever asked may withdraw a refund, but not approve it."""
    second_person.refuse_own(staff, refund.order)
    order = _locked(refund.order)
    refund.refresh_from_db()
    if refund.status != Status.PROPOSED:
        raise second_person.already_decided()
    if not approve:
        _undo(refund, order, Status.DECLINED, REFUNDS)
    else:
        second_person.require_second(staff, refund.asked_by_id)
        refund.status, refund.approved_by, refund.due_at = Status.PENDING, staff, clock.now()
        refund.save(update_fields=["status", "approved_by", "due_at"])
    action = "refund.approve" if approve else "refund.decline"
    journal.record(staff, action, order, player=order.user_id, amount=refund.amount)


@transaction.atomic
def conclude(*, channel: str, number: str, state: RefundState, cause: str = "", at: int = 0) -> None:
    """A refund that was reported done can still fail. A failure is final, whatever arrives after it."""
    refund = Refund.objects.filter(order__channel=channel, number=number, is_chargeback=False).first()
    if refund is None:
        return
    order = _locked(refund.order)
    refund.refresh_from_db()
    if refund.status == Status.PENDING or (state == "failed" and refund.status == Status.DONE):
        refund.cause, refund.needs_attention = orders.cause(cause), bool(cause)
        if not refund.made_at and (at or state == "done"):
            refund.made_at = orders.moment(at)
        refund.save(update_fields=["cause", "needs_attention", "made_at"])
    if state == "done" and refund.status == Status.PENDING:
        refund.status, refund.due_at = Status.DONE, None
        refund.save(update_fields=["status", "due_at"])
        _move(refund, "done", Cause.REFUND, REFUNDS, MINT)
        orders.announce(order)
    elif state == "failed" and refund.status in (Status.PENDING, Status.DONE):
        _undo(refund, order, Status.FAILED, MINT if refund.status == Status.DONE else REFUNDS)


@transaction.atomic
def abandon(*, staff: User, refund: Refund, reason: str) -> None:
    """For one that the provider has just said that it never made. The beans return."""
    order = _locked(refund.order)
    refund.refresh_from_db()
    if refund.status != Status.PENDING:
        raise second_person.already_decided()
    Refund.objects.filter(pk=refund.pk).update(needs_attention=False)
    _undo(refund, order, Status.DECLINED, REFUNDS)
    journal.record(staff, "refund.abandon", order, player=order.user_id, amount=refund.amount, reason=reason)


def record(order: Order, *, amount: int, **fields: object) -> Refund:
    beans = count_as_returned(order, amount)
    return Refund.objects.create(order=order, amount=amount, beans=beans, created_at=clock.now(), **fields)


def count_as_returned(order: Order, amount: int) -> int:
    """Its share of a locked order's beans. The parts of a whole refund take back exactly all of them."""
    taken = order.refunds.filter(status__in=STANDING).aggregate(all=Sum("beans", default=0))["all"]
    order.returned += amount
    order.save(update_fields=["returned"])
    return max(-(-order.beans * order.returned // order.price) - int(taken), 0)


def _needs_witness(staff: User, order: Order) -> bool:
    """Nobody else saw this money arrive, so refunding it could pay out money that never came."""
    accounts = second_person.accounts_of(staff)
    approved_it = order.approved_by_id in accounts and not order.seconded_by_id
    issued_it = Code.objects.filter(order=order, batch__issued_by__in=accounts, batch__approved_by=None)
    return (approved_it or issued_it.exists()) and second_person.has_had_colleagues(staff)


def _undo(refund: Refund, order: Order, status: Status, source: str) -> None:
    refund.status, refund.due_at = status, None
    refund.save(update_fields=["status", "due_at"])
    order.returned -= refund.amount
    order.save(update_fields=["returned"])
    _move(refund, "undo", Cause.REFUND_FAILED, source, order.user_id)
    orders.announce(order)


def _move(refund: Refund, step: str, cause: Cause, source: ledger.Owner, target: ledger.Owner) -> None:
    legs = [Leg(source, -refund.beans), Leg(target, refund.beans)]
    ledger.post(key=f"refund:{refund.pk}:{step}", cause=cause, legs=legs, reference=refund.order.reference)


def _locked(order: Order) -> Order:
    locked = orders.lock(order.channel, order.number)
    assert locked
    return locked
