"""This process as one of the hall's web nodes: its lease and its heartbeat."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import ClassVar, Self, TypeVar, cast
from weakref import WeakKeyDictionary

from bowang.core.batching import batches
from bowang.core.db.database import in_thread
from bowang.core.realtime import leases
from bowang.core.realtime.push import Switchboard

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

# So many players' full friend lists still fit into one query.
_AT_A_STRETCH = 100
_REST_SECONDS = 0.01


class Node:
    _by_loop: ClassVar[WeakKeyDictionary[asyncio.AbstractEventLoop, "Node"]] = WeakKeyDictionary()

    def __init__(self, node_id: str) -> None:
        self.id = node_id
        self.switchboard = Switchboard()
        self._renewed_at = time.monotonic()
        self.stopping = False
        """The sockets that close from then on are the node's doing, and must start no fleeing clock."""
        self.leased = asyncio.Event()
        self.parts: dict[type[Part], Part] = {}
        self._renewing = asyncio.Lock()
        self._heartbeat = asyncio.create_task(self._keep_beating())

    @classmethod
    def start(cls, node_id: str) -> "Node":
        node = cls._by_loop[asyncio.get_running_loop()] = cls(node_id)
        return node

    @classmethod
    def current(cls) -> "Node":
        return cls._by_loop.get(asyncio.get_running_loop()) or cls.start(leases.new_node())

    async def give_up_lease(self) -> None:
        # A renewal that is under way must not land afterwards.
        async with self._renewing:
            self._heartbeat.cancel()
            await in_thread(leases.give_up, self.id)

    async def renew(self) -> None:
        began = time.monotonic()
        if began - self._renewed_at > leases.MISSED_BEAT_SECONDS:
            # First, so that no turn expires between the lease looking sound and the gap being known.
            await in_thread(leases.note_interruption, self.id)
        async with self._renewing:
            await in_thread(leases.renew, self.id)
        self.leased.set()
        self._renewed_at = began

    async def beat(self) -> None:
        for part in list(self.parts.values()):
            await part.beat()

    async def _keep_beating(self) -> None:
        """A busy node's parts can take many seconds, and its lease must not wait for them."""
        await asyncio.gather(_repeat(self.renew), _repeat(self.beat))


class Part(ABC):
    """What an app keeps once on each node."""

    def __init__(self, node: Node) -> None:
        self.node = node

    @classmethod
    def current(cls) -> Self:
        node = Node.current()
        if cls not in node.parts:
            node.parts[cls] = cls(node)
        return cast(Self, node.parts[cls])

    @abstractmethod
    async def beat(self) -> None:
        """Mend whatever a lost message or a failed write has left behind."""


async def gently(items: Sequence[Item]) -> AsyncIterator[Sequence[Item]]:
    """A few at a time, with rests, so that no move waits for a part's whole round."""
    for count, some in enumerate(batches(items, _AT_A_STRETCH)):
        if count:
            await asyncio.sleep(_REST_SECONDS)
        yield some


async def _repeat(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except Exception as error:
            logger.warning("The heartbeat failed: %r", error)
        await asyncio.sleep(leases.RENEW_SECONDS)
