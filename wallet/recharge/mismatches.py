"""Close a mismatch, by a fix that staff accept, or because it has come right.

A mismatch about a refund has the refund's number as its `transaction`.
One that closed itself has no `resolution`.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock, hooks, journal
from bowang.core.batching import batches
from bowang.core.errors import Refusal
from wallet import second_person
from wallet.bills.bill import Line
from wallet.models import Mismatch, Order, Sighting
from wallet.providers.contract import Chargeback, Payment
from wallet.providers.registry import PROVIDERS
from wallet.recharge import chargebacks, notices, orders, polling, refunds
from wallet.recharge.books import Books, Kind


def line_of(mismatch: Mismatch) -> Line:
    return Line(**mismatch.theirs)


def order_of(mismatch: Mismatch) -> Order | None:
    return Order.objects.filter(channel=mismatch.channel, number=mismatch.order_number).first()


def is_about(mismatch: Mismatch, line: Line) -> bool:
    """For a line of the same order. A transaction id that was lost to rounding matches any."""
    own = line_of(mismatch)
    if own.refund or line.refund:
        return own.refund == line.refund
    return own.transaction == line.transaction or not (own.transaction and line.transaction)


def can_credit(mismatch: Mismatch, order: Order) -> bool:
    is_payment = not line_of(mismatch).refund
    return mismatch.kind == Kind.MISSING_HERE and is_payment and order.status != Order.Status.PAID


def can_take_back(mismatch: Mismatch, order: Order) -> bool:
    """The provider never had the money, or has given it back without the hall."""
    kind = Kind.MISSING_HERE if line_of(mismatch).refund else Kind.MISSING_THERE
    return mismatch.kind == kind and refunds.refundable(order) > 0


def can_give_back(mismatch: Mismatch, order: Order) -> bool:
    return mismatch.kind == Kind.TAKEN_BACK


def chargeback_of(line: Line, order: Order) -> Chargeback:
    """A refund has the id that the provider's own notice would give it, so a late one takes nothing more."""
    name = line.refund_id or line.refund or f"unpaid:{order.number}"
    return Chargeback(order.transaction, name, line.amount)


def credit(*, staff: User, mismatch: Mismatch, note: str) -> None:
    """On the provider's word alone, since anybody can write a bill."""
    payment = _confirmed(_order_to_fix(staff, mismatch, can_credit))
    with _closing(staff, mismatch, "mismatch.credit", note):
        notices.learn(mismatch.channel, payment)
        if not Order.objects.filter(number=mismatch.order_number, status=Order.Status.PAID).exists():
            raise _does_not_fit()


def take_back(*, staff: User, mismatch: Mismatch, note: str) -> None:
    """As for a chargeback, beans that are spent become a debt."""
    order, line = _order_to_fix(staff, mismatch, can_take_back), line_of(mismatch)
    # Where the hall has no account to ask with, the bill is all that there is to go by.
    if not line.refund and PROVIDERS[order.channel].merchant == order.merchant != "" and _payment_of(order):
        message = _("The provider says that this order was paid. Look for it in another day's bill.")
        raise Refusal("was_paid", message, status=409)
    hooks.balance_needed(order.user_id)
    with _closing(staff, mismatch, "mismatch.take_back", note) as locked:
        is_mended = line.refund and not Books.about(mismatch.channel, [line]).fault(line)
        if is_mended or not (locked and can_take_back(mismatch, locked)):
            raise _does_not_fit()
        _take(line, locked)


def give_back(*, staff: User, mismatch: Mismatch, note: str) -> None:
    """Undo a mistaken take-back, on the provider's word."""
    order = _order_to_fix(staff, mismatch, can_give_back)
    if _confirmed(order).transaction != order.transaction:
        raise _does_not_fit()
    hooks.balance_needed(order.user_id)
    with _closing(staff, mismatch, "mismatch.give_back", note) as locked:
        taken = Books.about(order.channel, [line_of(mismatch)]).taken_as_unpaid(order.number)
        if not (locked and taken):
            raise _does_not_fit()
        chargebacks.undo(order=locked, refund=taken)
        # A refund made at the provider meanwhile found no beans left to take.
        for each in Mismatch.objects.filter(channel=order.channel, order_number=order.number).order_by("pk"):
            line = line_of(each)
            if line.refund and not Books.about(order.channel, [line]).counterpart(line):
                _take(line, locked)


def dismiss(*, staff: User, mismatch: Mismatch, note: str) -> None:
    with _closing(staff, mismatch, "mismatch.close", note) as order:
        if order:
            second_person.refuse_own(staff, order)


def close_those_come_right(channel: str, billed: Collection[Line] = ()) -> int:
    """Judge the open ones again, by the hall's books as they are now and by the lines of a new bill."""
    waiting = Mismatch.objects.filter(channel=channel, closed_at=None)
    open_ones = list(waiting)
    books = Books.about(channel, [line_of(each) for each in open_ones])
    by_order = defaultdict(list)
    for line in billed:
        by_order[line.order].append(line)

    def is_right(mismatch: Mismatch) -> bool:
        lines = by_order[mismatch.order_number]
        if mismatch.kind == Kind.DELETED:
            return False  # The books agree; what is wrong is that the payer got nothing.
        if mismatch.kind == Kind.MISSING_THERE:
            return any(line.refund == line_of(mismatch).refund for line in lines)
        # A line that lost its transaction id cannot show that an order was paid only once.
        newer = [line for line in lines if (line.refund or line.transaction) == mismatch.transaction]
        return any(books.fault(line) is None for line in [line_of(mismatch), *newer])

    right = [each.pk for each in open_ones if is_right(each)]
    return sum(waiting.filter(pk__in=batch).update(closed_at=clock.now()) for batch in batches(right))


def _order_to_fix(staff: User, mismatch: Mismatch, fits: Callable[[Mismatch, Order], bool]) -> Order:
    if not Mismatch.objects.filter(pk=mismatch.pk, closed_at=None).exists():
        raise second_person.already_decided()
    order = order_of(mismatch)
    if not (order and fits(mismatch, order)):
        raise _does_not_fit()
    second_person.refuse_own(staff, order)
    return order


def _payment_of(order: Order) -> Payment | None:
    with polling.answer_needed():
        said = PROVIDERS[order.channel].query(order)
    return said if isinstance(said, Payment) else None


def _confirmed(order: Order) -> Payment:
    if not PROVIDERS[order.channel].is_open(order.currency):
        message = _("Only the provider can confirm this payment, and it is not set up in this hall.")
        raise Refusal("not_set_up", message, status=409)
    if not (payment := _payment_of(order)):
        message = _("The provider says that it holds no payment for this order, so nothing has changed.")
        raise Refusal("not_paid", message, status=409)
    return payment


def _take(line: Line, order: Order) -> None:
    chargeback = chargeback_of(line, order)
    if not chargebacks.take(channel=order.channel, chargeback=chargeback):
        raise _does_not_fit()
    billed = {"refund": line.refund, "day": clock.today()}
    Sighting.objects.get_or_create(number=f"{order.channel}:{chargeback.id}", defaults=billed)


@contextmanager
def _closing(staff: User, mismatch: Mismatch, action: str, note: str) -> Iterator[Order | None]:
    with transaction.atomic():
        order = orders.lock(mismatch.channel, mismatch.order_number)
        still_open = Mismatch.objects.filter(pk=mismatch.pk, closed_at=None)
        if not still_open.update(closed_at=clock.now(), resolution=note or action):
            raise second_person.already_decided()
        yield order
        player = order.user_id if order else None
        journal.record(
            staff, action, order or mismatch, player=player, order=mismatch.order_number, note=note
        )


def _does_not_fit() -> Refusal:
    return Refusal("wrong_fix", _("That fix does not fit this mismatch as the order now stands."), status=409)
