"""Beans that are held while a hand is played."""

from collections.abc import Mapping
from contextlib import nullcontext

from django.db import transaction

from bowang.core.models import Policy
from wallet import house, ledger
from wallet.ledger import HOUSE, MINT, Leg, Owner
from wallet.models import Cause


def hold(*, reference: str, stakes: Mapping[Owner, int]) -> None:
    """Raises `Overdrawn`, holding nothing, if anybody's stake is more than they have free."""
    legs = [Leg(user, free=-stake, held=stake) for user, stake in stakes.items()]
    with transaction.atomic() if HOUSE in stakes else nullcontext():
        ledger.post(key=f"{reference}:stake", cause=Cause.STAKE, legs=legs, reference=reference)
        if HOUSE in stakes and house.allowance(Policy.current()) < 0:
            raise ledger.Overdrawn("the house is at its limit for today")


def release(*, reference: str, stakes: Mapping[Owner, int], results: Mapping[Owner, int] | None) -> bool:
    """Return the stakes, with the results or, if the hand is void, without. Only the first call counts.

    Beans that were lost and not won, as in a forfeit that is passed on in part, return to the mint.
    """
    legs = [
        Leg(user, free=stake + (results[user] if results else 0), held=-stake)
        for user, stake in stakes.items()
    ]
    if withheld := -sum(results.values()) if results else 0:
        assert withheld > 0, "a hand creates no beans"
        legs.append(Leg(MINT, withheld))
    cause = Cause.VOID if results is None else Cause.HAND
    return ledger.post(key=release_key(reference), cause=cause, legs=legs, reference=reference)


def release_key(reference: str) -> str:
    return f"{reference}:release"
