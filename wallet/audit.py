"""Check every balance and transfer against the ledger's entries, for `bowang audit`."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from django.db import connection
from django.db.models import F, Q, Sum

from bowang.core.db import append_only
from wallet.ledger import ALREADY_OWED, REFUNDS
from wallet.models import Account, Cause, Entry, Order, Refund, Transfer

_UNDER_WAY = timedelta(minutes=1)
"""A deal or a grant may be on its way to the ledger at the moment when staff mark its player as a bot."""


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
    yield from _bot_faults()


def _bot_faults() -> Iterator[str]:
    is_gain = Q(held__gt=0) | (Q(free__gt=0) & ~Q(transfer__cause__in=ALREADY_OWED))
    since_marked = is_gain & Q(transfer__at__gt=F("account__user__bot_since") + _UNDER_WAY)
    of_bots = Entry.objects.filter(account__user__bot_since__isnull=False)
    wrong = of_bots.filter(Q(account__user__owner__isnull=False) | since_marked)
    for user, key in wrong.values_list("account__user", "transfer__key"):
        yield f"player {user} is a bot, but transfer {key} moved beans of theirs"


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
