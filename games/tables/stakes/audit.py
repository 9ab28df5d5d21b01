"""Proving that the ledger and the hands agree."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from games.tables.models import HandRecord, Participant
from games.tables.stakes.settlement import house_result
from wallet import escrow
from wallet.ledger import HOUSE
from wallet.models import Account, Entry

Status = HandRecord.Status


def faults() -> Iterator[str]:
    yield from _players_faults()
    yield from _house_faults()


def _players_faults() -> Iterator[str]:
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


def _house_faults() -> Iterator[str]:
    staked = 0
    rows = HandRecord.objects.filter(house_stake__gt=0).only("status", "house_stake", "result").iterator()
    while batch := list(islice(rows, 400)):
        keys = [escrow.release_key(hand.reference) for hand in batch]
        entries = Entry.objects.filter(transfer__key__in=keys, account__name=HOUSE)
        paid = {key: free + held for key, free, held in entries.values_list("transfer__key", "free", "held")}
        for hand, key in zip(batch, keys, strict=True):
            closed = hand.status in (Status.SETTLED, Status.VOID)
            staked += 0 if closed else hand.house_stake
            due = house_result(hand.result) if closed and hand.result else None
            if due != paid.get(key):
                yield f"{hand} owes the house {_beans(due)}, but paid {_beans(paid.get(key))}"

    held = Account.objects.filter(name=HOUSE).values_list("held", flat=True).first() or 0
    if held != staked:
        yield f"the house has {held} beans held, but {staked} staked on hands"


def _key(participant: Participant) -> str:
    return escrow.release_key(participant.hand.reference)


def _beans(amount: int | None) -> str:
    return "nothing yet" if amount is None else f"{amount:+}"
