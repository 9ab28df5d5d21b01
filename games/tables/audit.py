"""Proving that the ledger and the hands agree."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from games.tables.models import HandRecord, Participant
from wallet import escrow
from wallet.models import Account, Entry

Status = HandRecord.Status


def faults() -> Iterator[str]:
    staked: Counter[int] = Counter()
    stakes = Participant.objects.filter(stake__gt=0).select_related("hand")
    rows = stakes.only("user_id", "stake", "beans", "hand__status").iterator()
    while batch := list(islice(rows, 400)):
        entries = Entry.objects.filter(transfer__key__in={_key(each) for each in batch})
        paid = {
            (key, user): free + held
            for key, user, free, held in entries.values_list("transfer__key", "account__user", "free", "held")
        }
        for each in batch:
            closed = each.hand.status in (Status.SETTLED, Status.VOID)
            staked[each.user_id] += 0 if closed else each.stake
            due, got = each.beans if closed else None, paid.get((_key(each), each.user_id))
            if due != got:
                yield f"{each.hand} owes player {each.user_id} {_beans(due)}, but paid {_beans(got)}"

    for user, held in Account.objects.filter(user__isnull=False).values_list("user", "held"):
        if held != staked[user]:
            yield f"player {user} has {held} beans held, but {staked[user]} staked on hands"


def _key(participant: Participant) -> str:
    return escrow.release_key(participant.hand.reference)


def _beans(amount: int | None) -> str:
    return "nothing yet" if amount is None else f"{amount:+}"
