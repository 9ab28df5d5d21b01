"""Compare one line of a bill with the hall's own orders and refunds, for reconciliation."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from bowang.core.batching import batches
from wallet.bills.bill import Line
from wallet.models import Mismatch, Order, Refund, Sighting

Kind = Mismatch.Kind


@dataclass(frozen=True)
class Books:
    channel: str
    orders: dict[str, Order] = field(default_factory=dict)
    refunds: dict[tuple[str, str], Refund] = field(default_factory=dict)

    @classmethod
    def about(cls, channel: str, lines: Collection[Line]) -> "Books":
        books = cls(channel)
        unbilled = defaultdict(list)
        for numbers in batches(sorted({line.order for line in lines})):
            orders = Order.objects.filter(channel=channel, number__in=numbers)
            books.orders.update((order.number, order) for order in orders)
            refunds = Refund.objects.filter(order__in=orders)
            sightings = Sighting.objects.filter(number__in=refunds.values("number"))
            billed_as = dict(sightings.values_list("number", "refund"))
            for refund in refunds.select_related("order"):
                books.refunds[refund.order.number, billed_as.get(refund.number, refund.number)] = refund
                if refund.is_chargeback and refund.number not in billed_as:
                    unbilled[refund.order.number, refund.amount].append(refund)
        # Alipay's notice of a refund made outside the hall has no number, so its amount must identify it.
        named = {books.counterpart(line) for line in lines if line.refund}
        for line in lines:
            spare = [refund for refund in unbilled[line.order, line.amount] if refund not in named]
            if line.refund and spare and not books.counterpart(line):
                books.refunds[line.order, line.refund] = spare[0]
                named.add(spare[0])
        return books

    def counterpart(self, line: Line) -> Order | Refund | None:
        if not line.refund:
            return self.orders.get(line.order)
        # A refund made at the provider is kept as a chargeback, under either of its numbers.
        numbers = (f"{self.channel}:{line.refund}", f"{self.channel}:{line.refund_id}", line.refund)
        return next(filter(None, (self.refunds.get((line.order, number)) for number in numbers)), None)

    def fault(self, line: Line) -> Kind | None:
        ours = self.counterpart(line)
        if ours is None:
            return Kind.MISSING_HERE
        if isinstance(ours, Refund):
            if ours.status not in (Refund.Status.PENDING, Refund.Status.DONE):
                return Kind.MISSING_HERE
            return Kind.AMOUNT if line.amount != ours.amount else None
        if not same_merchant(line.merchant, ours):
            return Kind.MERCHANT
        if (line.amount, line.currency) != (ours.price, ours.currency):
            return Kind.AMOUNT
        if ours.status != Order.Status.PAID:
            return Kind.MISSING_HERE
        if line.transaction not in ("", ours.transaction):
            return Kind.TWICE
        return Kind.TAKEN_BACK if self.taken_as_unpaid(ours.number) else None

    def taken_as_unpaid(self, order: str) -> Refund | None:
        """What staff took back because a bill lacked the payment. Its sighting names no refund."""
        taken = self.refunds.get((order, ""))
        return taken if taken and taken.status == Refund.Status.DONE else None


def same_merchant(billed: str, order: Order) -> bool:
    """An order names the merchant and, after a slash, its app. A bill names the first, or neither."""
    return not (billed and order.merchant) or billed in (order.merchant, order.merchant.partition("/")[0])
