"""The double-entry ledger. Nothing else writes a balance or an entry."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q

from bowang.core import clock, push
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


class Overdrawn(Exception):
    """A transfer would take more than a player has."""


def balance(user_id: int) -> Balance:
    return Balance(*Account.objects.filter(user_id=user_id).values_list("free", "held").first() or (0, 0))


def debt_account(user_id: int) -> str:
    """Minus the beans that a player had spent when their payment was taken back."""
    return f"debt:{user_id}"


def announce(user_id: int) -> None:
    """For changes that the player did not make on the page before them."""
    free, held = balance(user_id)
    push.notify(user_id, {"type": "wallet", "balance": free, "held": held})


def lock(owners: Iterable[Owner]) -> dict[Owner, Account]:
    """Until the transaction ends. Always in id order, so that two transfers cannot deadlock."""
    wanted = set(owners)
    users = sorted(owner for owner in wanted if isinstance(owner, int))
    names = sorted(owner for owner in wanted if isinstance(owner, str))
    accounts = Account.objects.filter(Q(user_id__in=users) | Q(name__in=names))
    if accounts.count() < len(wanted):
        opened = [Account(name=name) for name in names] + [Account(user_id=user) for user in users]
        Account.objects.bulk_create(opened, ignore_conflicts=True)
    return {each.name or each.user_id or 0: each for each in accounts.select_for_update().order_by("pk")}


def post(*, key: str, cause: Cause, legs: Sequence[Leg], reference: str = "") -> bool:
    """False if this key was posted before."""
    if sum(leg.free + leg.held for leg in legs):
        raise ValueError(f"transfer {key} does not sum to zero")
    with transaction.atomic():
        accounts = lock(leg.owner for leg in legs)
        defaults = {"cause": cause, "reference": reference, "at": clock.now()}
        transfer, is_new = Transfer.objects.get_or_create(key=key, defaults=defaults)
        if is_new:
            Entry.objects.bulk_create([_enter(transfer, accounts[leg.owner], leg) for leg in legs])
        return is_new


def _enter(transfer: Transfer, account: Account, leg: Leg) -> Entry:
    account.free += leg.free
    account.held += leg.held
    if account.user_id and min(account.free, account.held) < 0:
        raise Overdrawn(f"{account} cannot cover transfer {transfer}")
    account.save(update_fields=["free", "held"])
    total = account.free + account.held
    return Entry(transfer=transfer, account=account, free=leg.free, held=leg.held, total_after=total)
