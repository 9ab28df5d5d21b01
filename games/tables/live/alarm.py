"""A live table's timer. Most moves only put the deadline off, so it rings early and is set again."""

import asyncio
from collections.abc import Callable

from bowang.core import clock


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = 0

    def ring_by(self, at: int) -> None:
        if not self._timer or at < self._rings_at:
            self.stop()
            self._rings_at = at
            self._timer = asyncio.get_running_loop().call_later(
                max(at - clock.now_ms(), 0) / 1000, self._go_off
            )

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
