"""The tables that this node holds sockets to."""

from collections import Counter

from bowang.core.db.database import in_thread
from bowang.core.db.grouping import together_or_alone
from bowang.core.realtime.node import Node, Part, gently
from games.tables.engine.changes import Change
from games.tables.engine.state import Table
from games.tables.live.live_table import Dealer, Host, Viewer
from games.tables.scheduling import due_work
from games.tables.storage import log, store
from games.tables.storage.writer import Writer

_DEALS_AT_ONCE = 200


class Hosting(Part):
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._writer = Writer(node.id)
        self._dealer = Dealer(_judge_deals, most=_DEALS_AT_ONCE)
        self._hosts: dict[str, Host] = {}
        self._sockets: Counter[str] = Counter()

    def reserve(self, table: Table) -> Host:
        """Every call is matched by one to `leave`."""
        self._sockets[table.id] += 1
        if table.id not in self._hosts:
            self._hosts[table.id] = Host(table, node=self.node.id, writer=self._writer, dealer=self._dealer)
        return self._hosts[table.id]

    async def join(self, host: Host, viewer: Viewer, *, watching: bool) -> None:
        await self.node.leased.wait()
        await self.node.switchboard.subscribe(store.topic(host.table.id), host.hear)
        await host.add(viewer, watching=watching)

    async def leave(self, host: Host, viewer: Viewer) -> None:
        host.remove(viewer)
        self._sockets[host.table.id] -= 1
        if not self.node.stopping:
            await self._tidy(host)

    async def beat(self) -> None:
        async for some in gently(list(self._hosts)):
            self._mend(await in_thread(log.positions, some))

    def _mend(self, positions: dict[str, int]) -> None:
        for table_id, position in positions.items():
            if host := self._hosts.get(table_id):
                if position > host.table.position:
                    host.in_background(host.catch_up(position))
                if host.spectators:
                    host.in_background(host.review_spectators())
                if not self.node.stopping and (not self._sockets[table_id] or not host.presence_is_recorded):
                    host.in_background(self._tidy(host))

    async def _tidy(self, host: Host) -> None:
        """A host outlives its last socket until that socket's going is on record."""
        await host.record_presence()
        table_id = host.table.id
        if not self._sockets[table_id] and host.presence_is_recorded and self._hosts.get(table_id) is host:
            del self._hosts[table_id], self._sockets[table_id]
            host.alarm.stop()
            await self.node.switchboard.unsubscribe(store.topic(table_id), host.hear)


async def _judge_deals(tables: list[Table]) -> list[list[Change] | Exception | None]:
    return await in_thread(lambda: together_or_alone(due_work.deal, tables))
