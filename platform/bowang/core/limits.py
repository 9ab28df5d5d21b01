"""Rate limits, counted in the cache so that all nodes share them."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
            raise too_many()

    def refund(self, who: object) -> None:
        key = self._key(who)
        with suppress(RedisError, ValueError):
            if cache.get(key):
                cache.decr(key)

    def _key(self, who: object) -> str:
        window = clock.now_ms() // 1000 // self.seconds
        return f"limit:{self.name}:{window}:{hashlib.sha256(str(who).encode()).hexdigest()[:32]}"


@contextmanager
def guessing(*counts: tuple[Limit, object]) -> Iterator[None]:
    """A guess counts against each limit that has somebody to count it for, unless the block accepts it."""
    known = [(limit, who) for limit, who in counts if who is not None]
    for limit, who in known:
        limit.spend(who)
    yield
    for limit, who in known:
        limit.refund(who)


def too_many() -> Refusal:
    return Refusal("rate_limited", _("Too many tries. Please wait a while."), status=429)
