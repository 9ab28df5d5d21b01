"""Proving the ledger from its entries."""

from collections import Counter
from collections.abc import Iterator

from django.db import connection
from django.db.models import F, Q, Sum

from bowang.core import guards
from wallet.models import Account, Entry, Transfer


def faults() -> Iterator[str]:
    for trigger in guards.missing(connection):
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


def summary() -> str:
    players = Account.objects.filter(user__isnull=False)
    beans = players.aggregate(beans=Sum(F("free") + F("held"), default=0))["beans"]
    return f"{Transfer.objects.count():,} transfers, {players.count():,} players, {beans:,} beans"
