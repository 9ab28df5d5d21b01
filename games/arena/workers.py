"""Share the arena's hands among bot processes, which end with their parent on any system."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import Any, Self, TypeVar

from games.bots.runtime.pools import Pool

T = TypeVar("T")

_AHEAD = 32
"""Calls queued for each process, so that one slow hand leaves none idle."""


class Workers:
    def __init__(self, jobs: int) -> None:
        self._pool, self._most = Pool(size=jobs, hang_seconds=math.inf), jobs * _AHEAD
        self._asked: deque[Future[Any]] = deque()

    def run(self, calls: Iterable[Callable[[], T]]) -> Iterator[T]:
        """The calls are begun in order, and their results come in order. Raises `NoAnswer`."""
        for call in calls:
            self._asked.append(self._pool.submit(call))
            if len(self._asked) >= self._most:
                yield self._asked.popleft().result()
        while self._asked:
            yield self._asked.popleft().result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        for answer in self._asked:
            answer.cancel()
        self._pool.stop()
