"""The live tables of this web process: those to which it holds a socket."""

from collections import Counter

from bowang.core.db.database import in_thread
from bowang.core.db.grouping import together_or_alone
from bowang.core.realtime.node import Node, Part, gently
from games.tables.engine.changes import Change
from games.tables.engine.state import Table
from games.tables.live.live_table import Dealer, LiveTable, Viewer
from games.tables.scheduling import due_work
from games.tables.storage import log, store
from games.tables.storage.writer import Writer

_DEALS_AT_ONCE = 200


class LiveTables(Part):
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._writer = Writer(node.id)
        self._dealer = Dealer(_judge_deals, most=_DEALS_AT_ONCE)
        self._tables: dict[str, LiveTable] = {}
        self._sockets: Counter[str] = Counter()

    def reserve(self, table: Table) -> LiveTable:
        """Every call is matched by one to `leave`."""
        self._sockets[table.id] += 1
        if table.id not in self._tables:
            self._tables[table.id] = LiveTable(
                table, node=self.node.id, writer=self._writer, dealer=self._dealer
            )
        return self._tables[table.id]

    async def join(self, live: LiveTable, viewer: Viewer, *, watching: bool) -> None:
        await self.node.leased.wait()
        await self.node.switchboard.subscribe(store.topic(live.table.id), live.hear)
        await live.add(viewer, watching=watching)

    async def leave(self, live: LiveTable, viewer: Viewer) -> None:
        live.remove(viewer)
        self._sockets[live.table.id] -= 1
        if not self.node.stopping:
            await self._tidy(live)

    async def beat(self) -> None:
        async for some in gently(list(self._tables)):
            self._mend(await in_thread(log.positions, some))

    def _mend(self, positions: dict[str, int]) -> None:
        for table_id, position in positions.items():
            if live := self._tables.get(table_id):
                if position > live.table.position:
                    live.in_background(live.catch_up(position))
                if live.spectators:
                    live.in_background(live.review_spectators())
                if not self.node.stopping and (not self._sockets[table_id] or not live.presence_is_recorded):
                    live.in_background(self._tidy(live))

    async def _tidy(self, live: LiveTable) -> None:
        """A live table outlives its last socket until that socket's going is on record."""
        await live.record_presence()
        table_id = live.table.id
        if not self._sockets[table_id] and live.presence_is_recorded and self._tables.get(table_id) is live:
            del self._tables[table_id], self._sockets[table_id]
            live.stop()
            await self.node.switchboard.unsubscribe(store.topic(table_id), live.hear)


async def _judge_deals(tables: list[Table]) -> list[list[Change] | Exception | None]:
    return await in_thread(lambda: together_or_alone(due_work.deal, tables))
