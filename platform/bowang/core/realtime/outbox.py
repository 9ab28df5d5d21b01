"""Queue the frames for one socket, so that a sender never waits for a slow client."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

Frame = Mapping[str, Any]

LONGEST_QUEUE = 64
_WHOLE = ("state", "inbox", "presence")


class Outbox:
    def __init__(self) -> None:
        self._frames: list[Frame] = []
        self.is_open = True
        self._close_code: int | None = None
        self._waiter: asyncio.Future[None] | None = None

    def put(self, frame: Frame) -> None:
        if self._close_code:
            return
        self._frames.append(frame)
        if len(self._frames) > LONGEST_QUEUE:
            # These frames are whole, so a client that has fallen behind needs only the last of each.
            self._frames = list(
                {each["type"]: each for each in self._frames if each["type"] in _WHOLE}.values()
            )
        self._wake()

    def take(self) -> list[Frame]:
        frames, self._frames = self._frames, []
        return frames

    def close(self, code: int) -> None:
        """After what is already queued."""
        self.is_open = False
        self._close_code = self._close_code or code
        self._wake()

    async def deliver(self, send: Callable[[Frame], Awaitable[None]]) -> int:
        """Runs until the outbox is closed, and returns the close code."""
        while self._frames or not self._close_code:
            if self._frames:
                await send(self._frames.pop(0))
            else:
                self._waiter = asyncio.get_running_loop().create_future()
                await self._waiter
        return self._close_code

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
