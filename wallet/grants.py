"""Give free beans: a welcome, a daily check-in, relief when broke, and rewards that were earned."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts import deletion, refusals
from accounts.models import User
from bowang.core import clock, hooks
from bowang.core.db import sql
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from wallet import ledger
from wallet.ledger import MINT, Leg
from wallet.models import Cause, Grant

CAUSES = (Cause.WELCOME, Cause.CHECK_IN, Cause.RELIEF)
CHECK_INS = 7
"""In a round. They need not be on days that follow each other."""
_REWARDS_FOR_EACH_GRANT = 3
"""A player has one check-in a day, but three tasks."""


class Offer(NamedTuple):
    cause: Cause
    amount: int


def offers(user_id: int) -> list[Offer]:
    """What this player can claim now."""
    policy = Policy.current()
    due = [cause for cause in CAUSES if not _why_not(policy, user_id, cause)]
    if not due or _is_bot(user_id):
        return []
    return [Offer(cause, _amount(policy, user_id, cause)) for cause in due]


def check_ins(user_id: int) -> int:
    """Ever."""
    return len(sql.values_list(Grant, "pk", user=user_id, cause=Cause.CHECK_IN))


def check_in_beans(policy: Policy, had: int) -> int:
    """For the check-in that follows so many."""
    is_last = had % CHECK_INS == CHECK_INS - 1
    return policy.check_in_beans + (policy.seventh_day_beans if is_last else 0)


def reliefs_left(policy: Policy, user_id: int) -> int:
    """Today's, whether or not the player is broke."""
    had = len(sql.values_list(Grant, "pk", user=user_id, cause=Cause.RELIEF, day=clock.today()))
    return max(policy.reliefs_a_day - had, 0) if policy.relief_beans else 0


def claim(*, user_id: int, cause: Cause, address: str) -> int:
    hooks.balance_needed(user_id)
    with transaction.atomic():
        # Every grant locks the mint, so the counts below cannot change under us.
        ledger.lock([MINT, user_id])
        if deletion.has_happened(user_id):
            raise refusals.deleted()
        if _is_bot(user_id):
            raise Refusal("not_due", _("Bot accounts have no beans."), status=409)
        policy = Policy.current()
        if reason := _why_not(policy, user_id, cause):
            raise Refusal("not_due", reason, status=409)
        amount = _amount(policy, user_id, cause)
        _give(user_id, cause, amount, address, most_for_address=_a_day_for_one_address())
    return amount


@transaction.atomic
def reward(*, user_id: int, cause: Cause, amount: int, address: str) -> None:
    """The caller decides what is due, and records in the same transaction that it is paid."""
    ledger.lock([MINT, user_id])
    most = _REWARDS_FOR_EACH_GRANT * _a_day_for_one_address()
    _give(user_id, cause, amount, address, most_for_address=most)


def welcome_if_allowed(user_id: int, address: str) -> None:
    """A newcomer whose address is at its cap can claim the welcome on a later day."""
    with suppress(Refusal):
        claim(user_id=user_id, cause=Cause.WELCOME, address=address)


def forget_addresses(user_id: int) -> None:
    """Today's grants still count against their address, or deleting accounts would reopen its cap."""
    own = Grant.objects.filter(user_id=user_id)
    own.exclude(day=clock.today()).update(address="")
    for address in set(own.exclude(address="").values_list("address", flat=True)):
        own.filter(address=address).update(address=_disguised(address))


def forget_old_addresses() -> None:
    """Everybody's: a cap needs only today's."""
    Grant.objects.filter(address__gt="", day__lt=clock.today()).update(address="")


def _give(user_id: int, cause: Cause, amount: int, address: str, *, most_for_address: int) -> None:
    today = clock.today()
    addresses = [address, _disguised(address)]
    if len(sql.values_list(Grant, "pk", address__in=addresses, day=today, cause=cause)) >= most_for_address:
        message = _("Your network has had all its free beans for today. Come back tomorrow.")
        raise Refusal("address_limit", message, status=429)
    grant = Grant.objects.create(user_id=user_id, cause=cause, day=today, address=address)
    ledger.post(key=f"grant:{grant.pk}", cause=cause, legs=[Leg(MINT, -amount), Leg(user_id, amount)])


def _is_bot(user_id: int) -> bool:
    return any(since is not None for (since,) in sql.values_list(User, "bot_since", pk=user_id))


def _disguised(address: str) -> str:
    return salted_hmac(f"grants on {clock.today()}", address, algorithm="sha256").hexdigest()


def _a_day_for_one_address() -> int:
    """Of each kind. It follows the setting by which an operator says how many people share an address."""
    return 2 * max(int(settings.BOWANG_SIGNUPS_PER_HOUR), 1)


def _amount(policy: Policy, user_id: int, cause: Cause) -> int:
    if cause == Cause.CHECK_IN:
        return check_in_beans(policy, check_ins(user_id))
    return _usual_amount(policy, cause)


def _usual_amount(policy: Policy, cause: Cause) -> int:
    amounts = (policy.welcome_beans, policy.check_in_beans, policy.relief_beans)
    return amounts[CAUSES.index(cause)]


def _why_not(policy: Policy, user_id: int, cause: Cause) -> str | None:
    if not _usual_amount(policy, cause):
        return _("This hall does not offer that.")
    has_had = partial(sql.exists, Grant, user=user_id, cause=cause)
    if cause == Cause.WELCOME:
        return _("You have had your welcome gift.") if has_had() else None
    if cause == Cause.CHECK_IN:
        return _("You have already checked in today.") if has_had(day=clock.today()) else None
    if not reliefs_left(policy, user_id):
        return _("You have had all of today's relief.")
    if ledger.balance(user_id).total >= policy.broke_below:
        return _("Relief is for players with fewer than %(beans)d beans.") % {"beans": policy.broke_below}
    return None
