"""Make HTTP requests take turns. `bowang.asgi` puts this in front of Django.

Django gives every request a thread, and a burst of threads takes the interpreter from the tables and their
bots. A request that waits here costs them nothing.
"""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from bowang.core.http import addresses
from bowang.server import request_heads

# A club shares one address, so neither one member nor one path gets all of its places.
ALIKE_AT_ONCE = 2
PATH_AT_ONCE = 3
ADDRESS_AT_ONCE = 6
MOST_ALIKE = 1000
MOST_FROM_AN_ADDRESS = 3000
TURN_SECONDS = 1.0
"""A request that takes longer is waiting for a provider or a review, and goes on without its place."""
NODE_AT_ONCE = 3
NODE_TURN_SECONDS = 0.25
NEWCOMER_YIELDS_SECONDS = 15.0
"""In a rush, those who are half-way to a table get there before more are let in at the front page."""


@dataclass
class _Line:
    places: asyncio.Semaphore
    length: int = 0


class _Lines:
    def __init__(self, at_once: int, longest: int) -> None:
        self._at_once, self._longest = at_once, longest
        self._lines: dict[Hashable, _Line] = {}

    def is_full(self, key: Hashable) -> bool:
        return key in self._lines and self._lines[key].length >= self._longest

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        line = self._lines.setdefault(key, _Line(asyncio.Semaphore(self._at_once)))
        line.length += 1
        try:
            async with line.places:
                yield
        finally:
            line.length -= 1
            if not line.length:
                del self._lines[key]


class _NodeLine:
    """Everybody's last line. More threads than this would only take the interpreter from each other."""

    def __init__(self) -> None:
        self._free = NODE_AT_ONCE
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._numbers = itertools.count()

    @asynccontextmanager
    async def turn(self, yields_seconds: float) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        called = loop.create_future()
        heapq.heappush(self._waiting, (loop.time() + yields_seconds, next(self._numbers), called))
        self._call_next()
        try:
            await called
            yield
        finally:
            # Cancelling has no effect on one who has been given a place.
            called.cancel()
            if not called.cancelled():
                self._free += 1
                self._call_next()

    def _call_next(self) -> None:
        while self._free and self._waiting:
            if not (called := heapq.heappop(self._waiting)[-1]).cancelled():
                self._free -= 1
                called.set_result(None)


class TakingTurns:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._alike = _Lines(ALIKE_AT_ONCE, MOST_ALIKE)
        self._paths = _Lines(PATH_AT_ONCE, MOST_FROM_AN_ADDRESS)
        self._addresses = _Lines(ADDRESS_AT_ONCE, MOST_FROM_AN_ADDRESS)
        self._node = _NodeLine()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address, headers = addresses.household((scope.get("client") or [""])[0]), dict(scope["headers"])
        path = (address, scope["path"])
        alike = (path, headers.get(b"authorization"), headers.get(b"cookie"))
        ahead: list[tuple[_Lines, Hashable]] = [
            (self._alike, alike),
            (self._paths, path),
            (self._addresses, address),
        ]
        if any(lines.is_full(key) for lines, key in ahead):
            await request_heads.refuse(
                send, 429, "rate_limited", "Too many requests at once. Please wait a while."
            )
            return
        async with AsyncExitStack() as turns:
            for lines, key in ahead:
                await turns.enter_async_context(lines.turn(key))
            is_newcomer = b"cookie" not in headers and b"text/html" in headers.get(b"accept", b"")
            async with self._node.turn(NEWCOMER_YIELDS_SECONDS if is_newcomer else 0):
                answering = asyncio.create_task(self._application(scope, receive, send))
                await _wait_for(answering, NODE_TURN_SECONDS)
            await _wait_for(answering, TURN_SECONDS - NODE_TURN_SECONDS)
        await answering


async def _wait_for(answering: asyncio.Task[None], seconds: float) -> None:
    """It goes on when the time is up, but not if the wait is cancelled."""
    try:
        if not answering.done():
            await asyncio.wait([answering], timeout=seconds)
    except asyncio.CancelledError:
        answering.cancel()
        raise
