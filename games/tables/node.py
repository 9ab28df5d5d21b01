"""This process as one of the hall's web nodes: its hosts, its lease and its heartbeat."""

import asyncio
import logging
import uuid
from collections import Counter
from typing import ClassVar
from weakref import WeakKeyDictionary

from bowang.core.database import in_thread
from bowang.core.push import Switchboard
from games.tables import leases, store
from games.tables.host import Host, Viewer
from games.tables.models import Head
from games.tables.state import Table
from games.tables.writer import Writer

logger = logging.getLogger(__name__)


class Node:
    _by_loop: ClassVar[WeakKeyDictionary[asyncio.AbstractEventLoop, "Node"]] = WeakKeyDictionary()

    def __init__(self) -> None:
        self.id = uuid.uuid4().hex[:12]
        self.switchboard = Switchboard()
        self._writer = Writer()
        self._hosts: dict[str, Host] = {}
        self._sockets: Counter[str] = Counter()
        self._stopping = False
        self._leased = asyncio.Event()
        self._heartbeat = asyncio.create_task(self._keep_beating())

    @classmethod
    def current(cls) -> "Node":
        loop = asyncio.get_running_loop()
        if loop not in cls._by_loop:
            cls._by_loop[loop] = cls()
        return cls._by_loop[loop]

    @classmethod
    def stop_recording(cls) -> None:
        """The sockets that close from now on are the node's doing, and must start no fleeing clock."""
        for node in cls._by_loop.values():
            node._stopping = True

    def reserve(self, table: Table) -> Host:
        """Every call is matched by one to `leave`."""
        self._sockets[table.id] += 1
        if table.id not in self._hosts:
            self._hosts[table.id] = Host(table, node=self.id, writer=self._writer)
        return self._hosts[table.id]

    async def join(self, host: Host, viewer: Viewer) -> None:
        await self._leased.wait()
        await self.switchboard.subscribe(store.topic(host.table.id), host.hear)
        await host.add(viewer)

    async def leave(self, host: Host, viewer: Viewer) -> None:
        host.remove(viewer)
        self._sockets[host.table.id] -= 1
        if not self._stopping:
            await self._tidy(host)

    async def beat(self) -> None:
        """Renew the lease, and mend whatever a lost message or a failed write has left behind."""
        await in_thread(leases.renew, self.id)
        self._leased.set()
        positions = await in_thread(_positions, list(self._hosts))
        for table_id, position in positions.items():
            if host := self._hosts.get(table_id):
                if position > host.table.position:
                    host.in_background(host.catch_up())
                if not self._stopping and (not self._sockets[table_id] or not host.presence_is_recorded):
                    host.in_background(self._tidy(host))

    async def _tidy(self, host: Host) -> None:
        """A host outlives its last socket until that socket's going is on record."""
        await host.record_presence()
        table_id = host.table.id
        if not self._sockets[table_id] and host.presence_is_recorded and self._hosts.get(table_id) is host:
            del self._hosts[table_id], self._sockets[table_id]
            host.stop()
            await self.switchboard.unsubscribe(store.topic(table_id), host.hear)

    async def _keep_beating(self) -> None:
        while True:
            try:
                await self.beat()
            except Exception as error:
                logger.warning("The heartbeat failed: %r", error)
            await asyncio.sleep(leases.RENEW_SECONDS)


def _positions(table_ids: list[str]) -> dict[str, int]:
    heads = Head.objects.filter(id__in=table_ids).values_list("id", "position")
    return {str(table_id): position for table_id, position in heads}
