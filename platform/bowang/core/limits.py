"""Rate limits, counted in the cache so that all nodes share them."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.translation import gettext as _
from redis import RedisError

from bowang.core import clock, outages
from bowang.core.errors import Refusal


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, and refuse it if it is one too many."""
        key = self._key(who)
        try:
            cache.add(key, 0, self.seconds)
            used = cache.incr(key)
        except (RedisError, ValueError):
            # Redis is down, or has just come back empty. Passwords and codes must not be guessed uncounted.
            raise outages.busy() from None
        if used > self.most:
            raise Refusal("rate_limited", _("Too many tries. Please wait a while."), status=429)

    def refund(self, who: object) -> None:
        """For limits on guessing: a right guess costs nothing."""
        key = self._key(who)
        with suppress(RedisError, ValueError):
            if cache.get(key):
                cache.decr(key)

    def _key(self, who: object) -> str:
        window = clock.now_ms() // 1000 // self.seconds
        return f"limit:{self.name}:{window}:{hashlib.sha256(str(who).encode()).hexdigest()[:32]}"
