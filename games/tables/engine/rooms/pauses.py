"""Pausing a room: everybody who is there must consent, and any player may end the pause."""

from dataclasses import replace

from games.rules.contract import Event
from games.rules.values import changed
from games.tables.engine.changes import Pause, Restart, Row
from games.tables.engine.payloads import tell
from games.tables.engine.room_state import PAUSE_MS, PAUSE_REQUEST_MS, OpenPause
from games.tables.engine.state import Table


def answer(table: Table, change: Pause, at: int) -> tuple[Table, tuple[Event, ...]]:
    room, user = table.room, table.seats[change.seat].user
    assert user is not None
    if not change.agree:
        return table.with_room(pause=None), (tell({"type": "pause_refused", "seat": change.seat}),)
    if room.pause:
        return table.with_room(pause=replace(room.pause, agreed=(*room.pause.agreed, user))), ()
    asked = OpenPause((user,), at + PAUSE_REQUEST_MS)
    return table.with_room(pause=asked, asked_pause_at={**room.asked_pause_at, user: at}), ()


def end(table: Table, seat: int | None, at: int) -> tuple[Table, tuple[Event, ...]]:
    """Every clock goes on from where it stopped. A request that was never granted just lapses."""
    pause, room = table.room.pause, table.room
    table = table.with_room(pause=None)
    if not pause or pause.since is None:
        return table, (tell({"type": "pause_refused", "seat": None}),)
    if room.ends_at:
        table = table.with_room(ends_at=room.ends_at + at - pause.since)
    for index in table.occupied:
        table = table.with_seat(index, away_since=at, waiting_since=at)
    if hand := table.hand:
        # The prompts were withdrawn. With new ids, a client that answered one too late answers it again.
        prompts = {**table.prompts, **{index: table.prompts[index] + 1 for index in hand.asked}}
        table = changed(table, prompts=prompts).with_hand(
            clock_from=at - max(pause.since - hand.clock_from, 0),
            asked={index: asked._replace(id=prompts[index], at=at) for index, asked in hand.asked.items()},
            shown_at=at,
            stepped_at=at,
        )
    return table, (tell({"type": "unpaused", "seat": seat}),)


def follow(table: Table, row: Row) -> Table:
    room, pause = table.room, table.room.pause
    if isinstance(row.change, Restart):
        # These lie ahead only if the machine's clock has been set back.
        pause = pause and replace(pause, until=min(pause.until, row.at + PAUSE_MS))
        asked_at = {user: min(at, row.at) for user, at in room.asked_pause_at.items()}
        table = table.with_room(pause=pause, asked_pause_at=asked_at)
    if not pause:
        return table
    if room.ending or (pause.since is None and pause.agreed[0] not in table.users):
        return table.with_room(pause=None)
    if pause.since is None and all(seat.user in pause.agreed for seat in table.seats if seat.nodes):
        return table.with_room(pause=replace(pause, since=row.at, until=row.at + PAUSE_MS))
    return table
