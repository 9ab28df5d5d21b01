"""The double-entry ledger. Nothing else writes a balance or an entry."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction

from bowang.core import clock, push, sql
from wallet.models import Account, Cause, Entry, Transfer

Owner = int | str
"""A player's user id, or the name of one of the hall's accounts."""

MINT = "mint"
"""Where free beans come from. Its balance is minus all that players hold."""
HOUSE = "house"
"""What bots have won or lost today, and their stakes."""
REFUNDS = "refunds"
"""Beans that are taken from players for refunds still under way."""


class Leg(NamedTuple):
    owner: Owner
    free: int = 0
    held: int = 0


class Balance(NamedTuple):
    free: int
    held: int

    @property
    def total(self) -> int:
        return self.free + self.held


class Locked(NamedTuple):
    id: int
    free: int
    held: int


class Overdrawn(Exception):
    """A transfer would take more than a player has."""


def balance(user_id: int) -> Balance:
    return Balance(*Account.objects.filter(user_id=user_id).values_list("free", "held").first() or (0, 0))


def free_beans(user_ids: set[int]) -> dict[int, int]:
    rows = sql.select("SELECT user_id, free FROM wallet_account WHERE user_id IN %s", user_ids)
    return dict.fromkeys(user_ids, 0) | dict(rows)


def debt_account(user_id: int) -> str:
    """Minus the beans that a player had spent when their payment was taken back."""
    return f"debt:{user_id}"


def announce(user_id: int) -> None:
    """For changes that the player did not make on the page before them."""
    free, held = balance(user_id)
    push.notify(user_id, {"type": "wallet", "balance": free, "held": held})


def lock(owners: Iterable[Owner]) -> dict[Owner, Locked]:
    """Until the transaction ends. Always in id order, so that two transfers cannot deadlock."""
    wanted = set(owners)
    users = sorted(owner for owner in wanted if isinstance(owner, int))
    names = sorted(owner for owner in wanted if isinstance(owner, str))
    where = "FROM wallet_account WHERE user_id IN %s OR name IN %s"
    if sql.select(f"SELECT count(*) {where}", users, names)[0][0] < len(wanted):
        opened = [Account(name=name) for name in names] + [Account(user_id=user) for user in users]
        Account.objects.bulk_create(opened, ignore_conflicts=True)
    rows = sql.select(
        f"SELECT name, user_id, id, free, held {where} ORDER BY id{sql.locking()}", users, names
    )
    return {name or user: Locked(*figures) for name, user, *figures in rows}


def post(*, key: str, cause: Cause, legs: Sequence[Leg], reference: str = "") -> bool:
    """False if this key was posted before."""
    if sum(leg.free + leg.held for leg in legs):
        raise ValueError(f"transfer {key} does not sum to zero")
    with transaction.atomic():
        accounts = lock(leg.owner for leg in legs)
        transfer = {"key": key, "cause": cause.value, "reference": reference, "at": clock.now()}
        made = sql.insert(Transfer, [transfer], 'ON CONFLICT ("key") DO NOTHING RETURNING id')
        if not made:
            return False
        entries = []
        for leg in legs:
            before = accounts[leg.owner]
            after = accounts[leg.owner] = Locked(before.id, before.free + leg.free, before.held + leg.held)
            if isinstance(leg.owner, int) and min(after.free, after.held) < 0:
                raise Overdrawn(f"player {leg.owner} cannot cover transfer {key}")
            sql.update(Account, {"id": after.id}, free=after.free, held=after.held)
            figures = {"free": leg.free, "held": leg.held, "total_after": after.free + after.held}
            entries.append({"transfer": made[0][0], "account": after.id, **figures})
        sql.insert(Entry, entries)
    return True
