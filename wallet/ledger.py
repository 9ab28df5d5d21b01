"""The double-entry ledger. Nothing else writes a balance or an entry."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction

from accounts import refusals
from accounts.models import User
from bowang.core import clock
from bowang.core.db import sql
from wallet.models import Account, Cause, Entry, Transfer

Owner = int | str
"""A player's user id, or the name of one of the hall's accounts."""

MINT = "mint"
"""Where free beans come from. Its balance is minus all that players hold."""
HOUSE = "house"
"""What bots have won or lost today, and their stakes."""
REFUNDS = "refunds"
"""Beans that are taken from players for refunds still under way."""
ALREADY_OWED = frozenset(
    {Cause.STAKE, Cause.HAND, Cause.VOID, Cause.MATCH, Cause.MATCH_VOID, Cause.RECHARGE, Cause.REFUND_FAILED}
)
"""These finish what an account began before staff marked it as a bot's. Nothing else gives a bot beans."""


class Leg(NamedTuple):
    owner: Owner
    free: int = 0
    held: int = 0


class Posting(NamedTuple):
    key: str
    cause: Cause
    legs: Sequence[Leg]
    reference: str = ""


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
    found = sql.values_list(Account, "free", "held", user=user_id)
    return Balance(*found[0]) if found else Balance(0, 0)


def free_beans(user_ids: set[int]) -> dict[int, int]:
    """What each may stake: for a bot, nothing, even if it had beans before it was marked as one."""
    rows = sql.select(
        "SELECT user_id, free FROM wallet_account JOIN accounts_user AS player ON player.id = user_id "
        "WHERE user_id IN %s AND bot_since IS NULL",
        user_ids,
    )
    return dict.fromkeys(user_ids, 0) | dict(rows)


def refuse_bots(user_ids: Iterable[int]) -> None:
    if (users := set(user_ids)) and any(at for (at,) in sql.values_list(User, "bot_since", id__in=users)):
        raise refusals.no_beans_for_bots()


def debt_account(user_id: int) -> str:
    """Minus the beans that a player had spent when their payment was taken back."""
    return f"debt:{user_id}"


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
    return bool(post_all([Posting(key, cause, legs, reference)]))


def post_all(postings: Sequence[Posting]) -> int:
    """In order, and all or none. Returns how many had a key that was not posted before."""
    for each in postings:
        if sum(leg.free + leg.held for leg in each.legs):
            raise ValueError(f"transfer {each.key} does not sum to zero")
    gifts = (leg for each in postings if each.cause not in ALREADY_OWED for leg in each.legs if leg.free > 0)
    refuse_bots(leg.owner for leg in gifts if isinstance(leg.owner, int))
    with transaction.atomic():
        accounts, now = lock(leg.owner for each in postings for leg in each.legs), clock.now()
        transfers = [
            {"key": key, "cause": cause.value, "reference": reference, "at": now}
            for key, cause, _legs, reference in postings
        ]
        made = dict(sql.insert(Transfer, transfers, 'ON CONFLICT ("key") DO NOTHING RETURNING "key", id'))
        count, entries, balances = len(made), [], {}
        for each in postings:
            transfer = made.pop(each.key, None)
            for owner, free, held in each.legs if transfer else ():
                before = accounts[owner]
                after = accounts[owner] = Locked(before.id, before.free + free, before.held + held)
                if isinstance(owner, int) and min(after.free, after.held) < 0:
                    raise Overdrawn(f"player {owner} cannot cover transfer {each.key}")
                balances[owner] = {"pk": after.id, "free": after.free, "held": after.held}
                figures = {"free": free, "held": held, "total_after": after.free + after.held}
                entries.append({"transfer": transfer, "account": after.id, **figures})
        sql.update(Account, list(balances.values()))
        sql.insert(Entry, entries)
    return count
