"""Rate limits, counted in the cache so that all nodes share them."""

import hashlib
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from django.core.cache import cache
from django.utils.translation import gettext as _
from redis import RedisError

from bowang.core import clock, outages
from bowang.core.db import database
from bowang.core.errors import Refusal

PATIENCE_SECONDS = 20
"""How long a guess waits for the next verdict. A node that dies leaves its places held."""
# A verdict on another node wakes nobody here.
_LOOK_AGAIN_SECONDS = 0.1
_verdicts = threading.Condition()


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, and refuse it if it is one too many."""
        if _count(self._key(who), self.seconds) > self.most:
            raise too_many()

    def _key(self, who: object) -> str:
        window = clock.now_ms() // 1000 // self.seconds
        return f"limit:{self.name}:{window}:{hashlib.sha256(str(who).encode()).hexdigest()[:32]}"


@contextmanager
def guessing(*counts: tuple[Limit, object]) -> Iterator[None]:
    """A guess counts against each limit that has somebody to count it for, unless the block accepts it.

    It holds a place in each while it is judged, so a burst gets no more guesses than the limit. One that
    finds the places held waits, and is refused only if those guesses were wrong. Hold no transaction.
    """
    places = [(limit, limit._key(who)) for limit, who in counts if who is not None]
    with ExitStack() as held:
        held.callback(_announce)
        for limit, key in places:
            _take_place(limit, key)
            held.callback(_give_back, key)
        try:
            yield
        except Exception:
            held.pop_all()
            for limit, key in places:
                _count(f"{key}:wrong", limit.seconds)
            _announce()
            raise
        for limit, key in places:
            _count(f"{key}:right", limit.seconds)


def too_many() -> Refusal:
    return Refusal("rate_limited", _("Too many tries. Please wait a while."), status=429)


def _take_place(limit: Limit, key: str) -> None:
    judged, deadline = None, 0.0
    while _count(key, limit.seconds) > limit.most:
        _give_back(key)
        wrong, right = (_count(f"{key}:{verdict}", limit.seconds, by=0) for verdict in ("wrong", "right"))
        if wrong >= limit.most:
            raise too_many()
        if judged != wrong + right:
            judged, deadline = wrong + right, time.monotonic() + PATIENCE_SECONDS
        if time.monotonic() >= deadline:
            raise outages.busy()
        database.hand_back()
        with _verdicts:
            _verdicts.wait(_LOOK_AGAIN_SECONDS)


def _announce() -> None:
    with _verdicts:
        _verdicts.notify_all()


def _count(key: str, seconds: int, by: int = 1) -> int:
    try:
        cache.add(key, 0, seconds)
        return cache.incr(key, by)
    except (RedisError, ValueError) as error:
        # Redis is down, or has just come back empty. Passwords and codes must not be guessed uncounted.
        raise outages.busy() from error


def _give_back(key: str) -> None:
    with suppress(RedisError, ValueError):
        if cache.get(key):
            cache.decr(key)
