"""Make each caller's HTTP requests take turns. `bowang.asgi` puts this in front of Django.

Django gives every request a thread, and a burst of threads takes the interpreter from the tables and their
bots. A request that waits here costs them nothing.
"""

import asyncio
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


class TakingTurns:
    def __init__(self, application: Any) -> None:
        self._application = application
        self._alike = _Lines(ALIKE_AT_ONCE, MOST_ALIKE)
        self._paths = _Lines(PATH_AT_ONCE, MOST_FROM_AN_ADDRESS)
        self._addresses = _Lines(ADDRESS_AT_ONCE, MOST_FROM_AN_ADDRESS)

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
            answering = asyncio.create_task(self._application(scope, receive, send))
            try:
                await asyncio.wait([answering], timeout=TURN_SECONDS)
            except asyncio.CancelledError:
                answering.cancel()
                raise
        await answering
