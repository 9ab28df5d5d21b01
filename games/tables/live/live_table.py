"""One table in one web process: it commits its sockets' changes, keeps its timer and sends frames."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

import orjson
from django.db import Error as DatabaseError

from bowang.core import clock
from bowang.core.db.database import in_thread
from bowang.core.db.grouping import Grouper
from bowang.core.errors import Refusal
from bowang.core.jobs.queues import Queue
from bowang.core.realtime import push
from games.bots.runtime.pools import NoAnswer
from games.rules.contract import Event, Illegal
from games.tables import access, enqueue
from games.tables.engine import frames, machine
from games.tables.engine.changes import Change, Leave, Presence, Row
from games.tables.engine.deadlines import next_due
from games.tables.engine.due import Due, Work
from games.tables.engine.machine import Applied
from games.tables.engine.payloads import SharedState, StateFrame, Unseated, UnseatedReason
from games.tables.engine.state import Seat, Table
from games.tables.live.alarm import Alarm
from games.tables.live.live_bots import LiveBots, on_tick
from games.tables.live.payloads import ServerFrame
from games.tables.scheduling import due_work
from games.tables.storage import editing, store
from games.tables.storage.writer import Writer
from wallet.ledger import Overdrawn

logger = logging.getLogger(__name__)

# These bound what one table can cost a node, so each node counts its own.
MOST_SPECTATORS = 20
MOST_SOCKETS_A_SPECTATOR = 3


Dealer = Grouper[Table, list[Change] | None]


class Viewer(Protocol):
    user_id: int

    def tell(self, frame: ServerFrame) -> None: ...

    def dismiss(self, last_frame: StateFrame) -> None: ...


class _Seating(NamedTuple):
    """What is worked out from a table's seats, which few rows change."""

    seats: tuple[Seat, ...]
    by_user: dict[int | None, int]
    encoded: orjson.Fragment

    @classmethod
    def of(cls, table: Table) -> "_Seating":
        by_user = {seat.user: index for index, seat in enumerate(table.seats)}
        # orjson's own bytes keep the kilobytes of room that it wrote them in.
        text = orjson.dumps(frames.public_seats(table)).decode()
        return cls(table.seats, by_user, orjson.Fragment(text))


class LiveTable:
    def __init__(self, table: Table, *, node: str, writer: Writer, dealer: Dealer) -> None:
        self.table = table
        self.viewers: dict[Viewer, int] = {}
        """With the `seq` that each was last sent."""
        self.spectators: set[Viewer] = set()
        """The viewers that came without a seat, and have not taken one since."""
        self._arriving: set[Viewer] = set()
        self._node = node
        self._writer = writer
        self._dealer = dealer
        self._lock = asyncio.Lock()
        self._alarm = Alarm(self._ring)
        self._bots = LiveBots(node, self._ring)
        self._due: Due | None = None
        """What the table does next, as its last row worked out."""
        self._seating = _Seating.of(table)
        self._recorded_in: object = None
        """The table's seats, when they were last seen to agree with these viewers."""
        self._tasks: set[asyncio.Task[None]] = set()

    async def add(self, viewer: Viewer, *, watching: bool) -> None:
        """Its first frame already shows it as present."""
        self._arriving.add(viewer)
        self._recorded_in = None
        await self.catch_up()
        await self.record_presence()
        self._arriving.discard(viewer)
        self.viewers[viewer] = -1
        if watching:
            self.spectators.add(viewer)
        if watching and self._is_one_too_many(viewer):
            self._dismiss(viewer, (), "too_many_spectators")
        else:
            self._tell(viewer, (), "gone", clock.now_ms())
        self._set_alarm(next_due(self.table))

    def remove(self, viewer: Viewer) -> None:
        self._arriving.discard(viewer)
        self.spectators.discard(viewer)
        self.viewers.pop(viewer, None)
        self._recorded_in = None

    def stop(self) -> None:
        self._alarm.stop()
        self._bots.stop()

    async def review_spectators(self) -> None:
        """Friends leave, friendships end and blocks are made, and only the first is in the log."""
        watching = set(self.spectators)
        welcome = await in_thread(access.may_watch, self.table, {viewer.user_id for viewer in watching})
        for viewer in watching & self.spectators:
            if viewer.user_id not in welcome:
                self._dismiss(viewer, (), "not_allowed")

    @property
    def presence_is_recorded(self) -> bool:
        """The heartbeat asks this of every table, and the answer seldom changes."""
        if self._recorded_in is not self.table.seats and not self._presence(self.table):
            self._recorded_in = self.table.seats
        return self._recorded_in is self.table.seats

    async def record_presence(self) -> None:
        """Make the log agree with the sockets that this node really holds."""
        with suppress(Refusal):  # The node's heartbeat tries again.
            await self.change(self._presence)

    async def change(self, decide: editing.Decide, on_durable: Callable[[], None] = lambda: None) -> None:
        """Commit, then tell. Whoever loses a race, or is unsure of a commit, reloads and judges again."""
        async with self._lock:
            failures = 0
            for attempt in range(editing.ATTEMPTS):
                try:
                    if attempt:
                        # A second conflict means that the log has moved, whether or not its rows are kept.
                        await self._read_log(self.table.position + (attempt - failures > 1))
                    if steps := editing.steps_of(self.table, decide):
                        await self._writer.append(steps)
                except store.Conflict:
                    continue
                except DatabaseError as error:
                    logger.warning("Table %s could not reach the database: %r", self.table.id, error)
                    if (failures := failures + 1) < 3:
                        continue
                    break
                on_durable()
                self._advance(steps)
                return
        raise editing.busy()

    def hear(self, message: push.Message) -> None:
        """Rows have been written. Those of this node's own writer are known already."""
        if message["position"] > self.table.position and message.get("node") != self._node:
            self.in_background(self._follow(store.rows_in(message)))

    async def catch_up(self, position: int = 0) -> None:
        """At least as far as this position, even if the rows on the way have been pruned."""
        async with self._lock:
            if not 0 < position <= self.table.position:
                await self._read_log(position)

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            try:
                await work
            except (Refusal, DatabaseError) as error:
                logger.warning("Table %s is waiting for the database: %r", self.table.id, error)

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _follow(self, rows: list[Row]) -> None:
        async with self._lock:
            if not self._replay(rows):
                await self._read_log(rows[-1].position)

    async def _read_log(self, position: int = 0) -> None:
        rows = await in_thread(store.rows_after, self.table.id, self.table.position)
        if not self._replay(rows) or self.table.position < position:
            self._take_on(await in_thread(store.load, self.table.id))
            for viewer in list(self.viewers):
                self._tell(viewer, (), "gone", clock.now_ms())
            self._set_alarm(next_due(self.table))

    def _replay(self, rows: Iterable[Row]) -> bool:
        """False at a gap."""
        for row in rows:
            if row.position > self.table.position + 1:
                return False
            if row.position > self.table.position:
                self._advance([machine.apply(self.table, row)])
        return True

    def _take_on(self, table: Table) -> None:
        self.table = table
        if self._seating.seats is not table.seats:
            self._seating = _Seating.of(table)

    def _advance(self, steps: Iterable[Applied]) -> None:
        now = clock.now_ms()
        for step in steps:
            self._take_on(step.after)
            change, common = step.row.change, frames.for_everybody(step.after, now, self._seating.encoded)
            reason: UnseatedReason = change.reason if isinstance(change, Leave) else "gone"
            for viewer in list(self.viewers):
                self._tell(viewer, step.events, reason, now, common)
            self._set_alarm(step.due)

    def _tell(
        self,
        viewer: Viewer,
        events: Iterable[Event],
        reason_if_gone: UnseatedReason,
        now: int,
        common: SharedState | None = None,
    ) -> None:
        seat = self._seating.by_user.get(viewer.user_id)
        if seat is not None and viewer in self.spectators:
            # They have sat down. A seat counts `seq` for itself, so theirs may happen not to move.
            self.spectators.remove(viewer)
            self.viewers[viewer] = -1
            self.in_background(self.record_presence())
        if seat is None and viewer not in self.spectators:
            self._dismiss(viewer, events, reason_if_gone)
        elif self.table.closed:
            self._dismiss(viewer, events, "closed")
        elif (seq := frames.seq(self.table, seat)) != self.viewers[viewer]:
            self.viewers[viewer] = seq
            viewer.tell(frames.state_frame(self.table, seat, events, now, common))

    def _dismiss(self, viewer: Viewer, events: Iterable[Event], reason: UnseatedReason) -> None:
        frame = frames.state_frame(self.table, None, events, clock.now_ms())
        unseated: Unseated = {"type": "unseated", "reason": reason}
        frame["events"].append(unseated)
        viewer.dismiss(frame | {"seq": self.viewers[viewer] + 1})
        self.remove(viewer)

    def _is_one_too_many(self, spectator: Viewer) -> bool:
        users = [viewer.user_id for viewer in self.spectators]
        return len(set(users)) > MOST_SPECTATORS or users.count(spectator.user_id) > MOST_SOCKETS_A_SPECTATOR

    def _presence(self, table: Table) -> list[Change]:
        here = {viewer.user_id for viewer in (*self.viewers, *self._arriving)}
        return [
            Presence(index, self._node, seat.user in here)
            for index, seat in enumerate(table.seats)
            if seat.user is not None and (seat.user in here) != (self._node in seat.nodes)
        ]

    def _set_alarm(self, due: Due | None) -> None:
        self._due = due
        if due and self.viewers:
            self._bots.follow(self.table)
            self._alarm.ring_by(on_tick(due.at) if due.work is Work.BOT else due.at)

    def _ring(self) -> None:
        due = self._due
        if not due or not self.viewers or due.at > clock.now_ms():
            self._set_alarm(due)
        elif due.work is Work.RESUME:
            self.in_background(self.change(lambda _table: due_work.end_pause(self._due)))
        elif due.work is Work.DEAL:
            self.in_background(self._deal(self.table))
        elif due.work is not Work.BOT:
            self.in_background(in_thread(enqueue.tend_soon, self.table.id, Queue.TABLES))
        elif self._bots.has_finished(due.seat):
            self.in_background(self._move_bot())

    async def _move_bot(self) -> None:
        try:
            await self.change(lambda table: self._bots.move(table, self._due))
        except (Illegal, NoAnswer) as error:
            # A worker asks the bot again, and has a default move for one that is faulty.
            logger.warning("A bot's move at table %s is left to a worker: %r", self.table.id, error)
            await in_thread(enqueue.tend_soon, self.table.id, Queue.BOTS)

    async def _deal(self, judged: Table) -> None:
        """If the table changes meanwhile, or this fails, the timer or the sweep brings the deal up again."""
        changes = await self._dealer.add(judged) or []
        with suppress(Overdrawn):
            await self.change(lambda table: changes if table is judged else [])
