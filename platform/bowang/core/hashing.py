"""Bound the hashing of passwords: the hasher that the settings name, and a limit for services that hash."""

import os
import threading

from django.contrib.auth import hashers

from bowang.core.db import database
from bowang.core.limits import Limit

HASHES = Limit("hashes", most=60, seconds=300)
"""For one player, whether their passwords are right, wrong or new."""

# Each hash takes a core for a good part of a second. Fifty at once would leave the tables a sliver of one.
_cores = threading.BoundedSemaphore(os.cpu_count() or 1)


class Hasher(hashers.PBKDF2PasswordHasher):
    """Django's own, on no more threads than there are cores."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        database.hand_back()
        with _cores:
            return super().encode(password, salt, iterations)
