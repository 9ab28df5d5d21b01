"""Check every balance and transfer against the ledger's entries, for `bowang audit`."""

from collections import Counter
from collections.abc import Iterator

from django.db import connection
from django.db.models import F, Q, Sum

from bowang.core.db import append_only
from wallet.ledger import REFUNDS
from wallet.models import Account, Cause, Entry, Order, Refund, Transfer


def faults() -> Iterator[str]:
    for trigger in append_only.missing(connection):
        yield f"the trigger {trigger}, which protects past records, is missing"

    sums = Transfer.objects.annotate(total=Sum(F("entries__free") + F("entries__held")))
    for key, total in sums.filter(~Q(total=0) | Q(total=None)).values_list("key", "total"):
        yield f"transfer {key} has no entries" if total is None else f"transfer {key} sums to {total}, not 0"

    free: Counter[int] = Counter()
    held: Counter[int] = Counter()
    broken = set()
    for entry in Entry.objects.order_by("pk").iterator():
        account_id = entry.account_id
        free[account_id] += entry.free
        held[account_id] += entry.held
        if entry.total_after != free[account_id] + held[account_id] and account_id not in broken:
            broken.add(account_id)
            yield f"the running total of account {account_id} first goes wrong at entry {entry.pk}"

    for account in Account.objects.iterator():
        if (account.free, account.held) != (free[account.pk], held[account.pk]):
            yield (
                f"{account} shows {account.free} free and {account.held} held, "
                f"but its entries come to {free[account.pk]} and {held[account.pk]}"
            )
        if account.user_id and min(account.free, account.held) < 0:
            yield f"{account} has a negative balance"

    yield from _recharge_faults()


def _recharge_faults() -> Iterator[str]:
    credits = Entry.objects.filter(transfer__cause=Cause.RECHARGE, account__user__isnull=False)
    credited = {
        reference: (user, beans)
        for reference, user, beans in credits.values_list("transfer__reference", "account__user", "free")
    }
    for order in Order.objects.filter(status=Order.Status.PAID).iterator():
        if credited.pop(order.reference, None) != (order.user_id, order.beans):
            yield f"order {order} is paid, but was not credited with its {order.beans} beans"
    for reference in credited:
        yield f"{reference} was credited, but is not paid"

    under_way = Refund.objects.filter(status__in=[Refund.Status.PROPOSED, Refund.Status.PENDING])
    due = under_way.aggregate(beans=Sum("beans", default=0))["beans"]
    kept = Account.objects.filter(name=REFUNDS).values_list("free", flat=True).first() or 0
    if kept != due:
        yield f"{kept} beans are kept for refunds, but those under way come to {due}"


def summary() -> str:
    players = Account.objects.filter(user__isnull=False)
    beans = players.aggregate(beans=Sum(F("free") + F("held"), default=0))["beans"]
    return f"{Transfer.objects.count():,} transfers, {players.count():,} players, {beans:,} beans"
