"""The codes that open the back-office without the authenticator app. `second_factor` makes and spends them.

allauth's own can be worked out again from its stored seed, so its row holds only their hashes here.
"""

import hashlib
import string

from allauth.mfa.models import Authenticator
from django.db import transaction
from django.utils.crypto import get_random_string

from accounts.models import User

_COUNT = 10
_DIGITS = 16


def make(user: User) -> list[str]:
    codes = [get_random_string(_DIGITS, string.digits) for _code in range(_COUNT)]
    data = {"digests": [_digest(user, code) for code in codes]}
    Authenticator.objects.update_or_create(
        user=user, type=Authenticator.Type.RECOVERY_CODES, defaults={"data": data}
    )
    return codes


@transaction.atomic
def spend(user: User, code: str) -> bool:
    own = Authenticator.objects.filter(user=user, type=Authenticator.Type.RECOVERY_CODES)
    row, digest = own.select_for_update().first(), _digest(user, code)
    if row is None or digest not in row.data["digests"]:
        return False
    row.data["digests"].remove(digest)
    row.save(update_fields=["data"])
    return True


def _digest(user: User, code: str) -> str:
    return hashlib.sha256(f"{user.pk}:{code}".encode()).hexdigest()
