"""The bots of one live table. Each is asked as its prompt appears, and thinks during its pause."""

import asyncio
from collections.abc import Callable
from functools import partial

from bowang.core import clock
from games.bots.contract import Level
from games.bots.runtime import pools
from games.coaching.advice import choose
from games.rules.contract import Json
from games.tables.engine.changes import Act, Change
from games.tables.engine.deadlines import bot_moves_at
from games.tables.engine.due import Due, Work
from games.tables.engine.state import Asked, Table
from games.tables.scheduling import bot_moves

_TICK_MS = 50


def on_tick(at: int) -> int:
    """Bots' pauses end on common ticks, so that many tables' moves share a commit and a trip to the pool."""
    return at if at <= clock.now_ms() else -(-at // _TICK_MS) * _TICK_MS


class LiveBots:
    __slots__ = ("_node", "_on_answer", "_thoughts")

    def __init__(self, node: str, on_answer: Callable[[], None]) -> None:
        self._node = node
        self._on_answer = on_answer
        self._thoughts: dict[int, tuple[Asked, asyncio.Task[Json]]] = {}

    def follow(self, table: Table) -> None:
        """Ask about new prompts, and forget those that have gone."""
        prompts = table.hand.asked if table.hand else {}
        for seat, (asked, thought) in list(self._thoughts.items()):
            if prompts.get(seat) != asked or not table.seats[seat].automatic:
                thought.cancel()
                del self._thoughts[seat]
        for seat, asked in prompts.items():
            if table.seats[seat].automatic and seat not in self._thoughts and self._is_ours(table):
                thought = asyncio.create_task(_think(table, seat))
                thought.add_done_callback(self._answered)
                self._thoughts[seat] = asked, thought

    def has_finished(self, seat: int) -> bool:
        return seat in self._thoughts and self._thoughts[seat][1].done()

    def move(self, table: Table, due: Due | None) -> list[Change]:
        """The bot's move that is due, if its answer is here. Raises if the bot failed."""
        if not due or due.work is not Work.BOT or due.at > clock.now_ms() or not self.has_finished(due.seat):
            return []
        assert table.hand
        asked, thought = self._thoughts[due.seat]
        return (
            [Act(due.seat, thought.result(), automatic=True)] if table.hand.asked[due.seat] == asked else []
        )

    def stop(self) -> None:
        while self._thoughts:
            self._thoughts.popitem()[1][1].cancel()

    def _is_ours(self, table: Table) -> bool:
        """Of the nodes that hold a player's socket, one plays the bots."""
        return min((node for seat in table.seats for node in seat.nodes), default=self._node) == self._node

    def _answered(self, thought: asyncio.Task[Json]) -> None:
        if not thought.cancelled():
            # A failure is reported when the move is due, and not by asyncio.
            thought.exception()
            self._on_answer()


def _pause_left(table: Table, seat: int) -> float:
    """In seconds."""
    assert table.hand
    return max(bot_moves_at(table, table.hand, seat) - clock.now_ms(), 0) / 1000


async def _think(table: Table, seat: int) -> Json:
    game, decision, level, seconds = bot_moves.question(table, seat)
    if engine := bot_moves.engine_call(table, seat, decision):
        answer = asyncio.wrap_future(pools.MASTERS.submit(engine.call))
        try:
            return await asyncio.wait_for(answer, _pause_left(table, seat) + engine.seconds)
        except (TimeoutError, pools.NoAnswer) as reason:
            pools.warn_of_failed_engine(game, reason)
    if level is Level.EXPERT:
        answer = asyncio.wrap_future(pools.EXPERTS.submit(partial(choose, game, decision, level)))
        try:
            return await asyncio.wait_for(answer, _pause_left(table, seat) + seconds)
        except (TimeoutError, pools.NoAnswer) as reason:
            pools.warn_of_stand_in(game, str(reason) or "it was too slow")
            level = Level.NORMAL
    return await asyncio.wrap_future(pools.QUICK.submit(partial(choose, game, decision, level)))
