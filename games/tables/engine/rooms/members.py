"""Who is in a room: its host, those whom the host removed, and the vote to dissolve it."""

from dataclasses import replace

from games.rules.contract import Event
from games.tables.engine.changes import Leave, Restart, Row, Sit, Vote
from games.tables.engine.payloads import tell
from games.tables.engine.room_state import VOTE_MS, OpenVote
from games.tables.engine.state import Table


def vote(table: Table, change: Vote, at: int) -> tuple[Table, tuple[Event, ...]]:
    room, user = table.room, table.seats[change.seat].user
    assert user is not None
    if not change.agree:
        return table.with_room(vote=None), (tell({"type": "vote_refused", "seat": change.seat}),)
    if room.vote:
        return table.with_room(vote=replace(room.vote, agreed=(*room.vote.agreed, user))), ()
    return table.with_room(vote=OpenVote((user,), at + VOTE_MS), called_at={**room.called_at, user: at}), ()


def follow(before: Table, table: Table, row: Row) -> Table:
    room = table.room
    match row.change:
        case Sit() if room.is_vacant:
            table = table.with_room(is_vacant=False)
        case Leave(seat, "removed") if (barred := before.seats[seat].user) is not None:
            table = table.with_room(removed=(*room.removed, barred))
        case Restart():
            table = table.with_room(
                vote=room.vote and replace(room.vote, until=row.at + VOTE_MS),
                called_at={user: min(at, row.at) for user, at in room.called_at.items()},
            )
    return _mind_leavers(table)


def _mind_leavers(table: Table) -> Table:
    room, users = table.room, table.users
    if room.host not in users and not table.terms.owner:
        heirs = sorted((seat for seat in table.seats if seat.user is not None), key=lambda seat: seat.away)
        table = table.with_room(host=heirs[0].user if heirs else None)
    if room.vote and room.vote.agreed[0] not in users:
        table = table.with_room(vote=None)
    if not (users or table.hand or room.ending or room.is_vacant):
        table = table.with_room(ending="abandoned")
    return table
