"""The in-memory Kombu transport of a hall without Redis. It blocks on a queue instead of polling."""

from typing import Any

from kombu.transport import memory

_WAIT_SECONDS = 0.5
"""Between waits, a worker looks whether it should stop."""


class Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        """A worker has one queue, so waiting here keeps it from no other."""
        return self._queue_for(queue).get(timeout=_WAIT_SECONDS)


class Transport(memory.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **unused: Any) -> None:
        super().drain_events(connection, _WAIT_SECONDS)
