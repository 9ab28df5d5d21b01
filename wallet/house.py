"""The house account, which backs bots at bean tables. It starts each day at zero, and its loss is capped."""

from django.db import transaction

from bowang.core import clock
from bowang.core.models import Policy
from wallet import ledger
from wallet.ledger import HOUSE, MINT, Leg
from wallet.models import Account, Cause, Transfer

_SHARES = 10


def can_stake(beans: int) -> bool:
    """Stakes in open hands count as lost."""
    policy = Policy.current()
    if not policy.match_bots:
        return False
    _start_the_day()
    return beans <= allowance(policy)


def allowance(policy: Policy) -> int:
    free = Account.objects.filter(name=HOUSE).values_list("free", flat=True).first()
    return policy.house_daily_loss + (free or 0)


def share_of_a_player(policy: Policy) -> int:
    """What one player may win from bots in a day, so that a strong one leaves some for the rest."""
    return policy.house_daily_loss // _SHARES


def _start_the_day() -> None:
    key = f"house:{clock.today()}"
    if Transfer.objects.filter(key=key).exists():
        return
    with transaction.atomic():
        house = ledger.lock([HOUSE, MINT])[HOUSE]
        result = house.free + house.held
        ledger.post(key=key, cause=Cause.BOTS, legs=[Leg(HOUSE, -result), Leg(MINT, result)])
