"""Work that can wait, in a process that may also be serving tables."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_LONG_ENOUGH_TO_TELL = 0.03
_BUSY = 0.5


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """Stops early if the other threads are busy. What is left waits in the database for the next run."""
    began, others = time.monotonic(), _others_seconds()
    for item in items:
        yield item
        elapsed = time.monotonic() - began
        if elapsed > _LONG_ENOUGH_TO_TELL and _others_seconds() - others > _BUSY * elapsed:
            return


def _others_seconds() -> float:
    return time.process_time() - time.thread_time()
