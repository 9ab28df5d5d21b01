"""Pause a low-priority job, so that it does not slow the tables in the same process."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_WORK_SECONDS = 0.02
_REST_SECONDS = 0.01
_BUSY = 0.7


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """Rests often, and stops if the other threads fill its rests. What is left waits for the next run."""
    rested_at, shares = time.monotonic(), []
    for item in items:
        if time.monotonic() - rested_at > _WORK_SECONDS:
            shares.append(_others_share())
            if sum(shares) > _BUSY * len(shares):
                return
            rested_at = time.monotonic()
        yield item


def _others_share() -> float:
    began, used = time.perf_counter(), time.process_time()
    time.sleep(_REST_SECONDS)
    return (time.process_time() - used) / (time.perf_counter() - began)
