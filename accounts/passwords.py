"""Limit the guessing and hashing of accounts' passwords, for the sign-in adapter and the account forms."""

from contextlib import AbstractContextManager

from accounts.models import User
from bowang.core.hashing import HASHES
from bowang.core.limits import Limit, guessing

_WRONG_BY_USERNAME = Limit("sign-in-username", most=5, seconds=300)
_WRONG_BY_ADDRESS = Limit("sign-in-address", most=30, seconds=60)
_WRONG_CONFIRMATIONS = Limit("password", most=10, seconds=300)
# A right password costs as much to hash as a wrong one.
_SIGN_INS = Limit("sign-in", most=100, seconds=300)


def signing_in(*, username: str, address: str) -> AbstractContextManager[None]:
    """Guesses are counted against the password, so a new one ends the lock, however it is set."""
    stored = User.objects.filter(username=username).values_list("password", flat=True).first()
    _SIGN_INS.spend((username, stored, address))
    return guessing((_WRONG_BY_USERNAME, (username, stored)), (_WRONG_BY_ADDRESS, address))


def confirming(user: User) -> AbstractContextManager[None]:
    HASHES.spend(user.pk)
    return guessing((_WRONG_CONFIRMATIONS, (user.pk, user.password)))
