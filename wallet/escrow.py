"""Beans that are held while a hand is played."""

from collections.abc import Mapping

from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause


def hold(*, reference: str, stakes: Mapping[int, int]) -> None:
    """Raises `Overdrawn`, holding nothing, if anybody's stake is more than they have free."""
    legs = [Leg(user, free=-stake, held=stake) for user, stake in stakes.items()]
    ledger.post(key=f"{reference}:stake", cause=Cause.STAKE, legs=legs, reference=reference)


def release(*, reference: str, stakes: Mapping[int, int], results: Mapping[int, int] | None) -> bool:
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
