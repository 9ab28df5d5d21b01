"""The room's part in applying a row of the log. Pure, like the rest of the machine."""

from dataclasses import replace

from games.rules.contract import Event
from games.tables.engine import swapping
from games.tables.engine.changes import HandOver, Leave, Ready, Rematch, Restart, Row, Sit, Swap, Vote
from games.tables.engine.payloads import tell
from games.tables.engine.room_state import VOTE_MS, OpenVote
from games.tables.engine.state import LiveHand, Table


def change(
    table: Table, change: HandOver | Rematch | Swap | Vote, at: int
) -> tuple[Table, tuple[Event, ...]]:
    if isinstance(change, HandOver):
        return table.with_room(host=table.seats[change.seat].user), ()
    if isinstance(change, Rematch):
        return _rematch(table, at), ()
    if isinstance(change, Swap):
        swapped = tell({"type": "swapped", "seats": [change.first, change.second]})
        return swapping.swap(table, change, at), (swapped,)
    room, user = table.room, table.seats[change.seat].user
    assert user is not None
    if not change.agree:
        return table.with_room(vote=None), (tell({"type": "vote_refused", "seat": change.seat}),)
    if room.vote:
        return table.with_room(vote=replace(room.vote, agreed=(*room.vote.agreed, user))), ()
    return table.with_room(vote=OpenVote((user,), at + VOTE_MS), called_at={**room.called_at, user: at}), ()


def follow(before: Table, table: Table, row: Row, ended: LiveHand | None) -> Table:
    """Bring the room into line with what a row has done to its table."""
    room = table.room
    match row.change:
        case Sit(seat, int(user)) if user in room.scores:
            table = table.with_seat(seat, score=room.scores[user])
        case Leave(seat, "removed") if (barred := before.seats[seat].user) is not None:
            table = table.with_room(removed=(*room.removed, barred))
        case Leave(_, "dissolved" | "idle" as reason):
            table = table.with_room(ending=room.ending or reason, vote=None)
        case Restart() if room.vote:
            table = table.with_room(vote=replace(room.vote, until=row.at + VOTE_MS))
    if isinstance(row.change, Restart):
        table = table.with_room(called_at={user: min(at, row.at) for user, at in room.called_at.items()})
    if ended or isinstance(row.change, Sit | Ready | Rematch | Swap | Restart):
        table = table.with_room(active_at=row.at)
    if ended:
        table = _score(before, table, ended)
    return _mind_leavers(table)


def _score(before: Table, table: Table, hand: LiveHand) -> Table:
    assert table.last
    if table.last.result["void"]:
        return table
    scores, played = dict(table.room.scores), table.room.played + 1
    for index in hand.players:
        # Whoever fled has lost their seat by now, but the result is theirs.
        if (player := before.seats[index].player) and player.user is not None:
            scores[player.user] = scores.get(player.user, 0) + table.last.result["points"][index]
    for index, seat in enumerate(table.seats):
        if seat.user is not None:
            table = table.with_seat(index, score=scores.get(seat.user, 0))
    return table.with_room(
        scores=scores, played=played, ending="finished" if played == table.terms.hands else None
    )


def _rematch(table: Table, at: int) -> Table:
    for index in table.occupied:
        table = table.with_seat(index, score=0, stack=0, waiting_since=at)
    table = table.with_room(rematches=table.room.rematches + 1, played=0, scores={}, ending=None)
    return replace(table, carry=table.carry and table.game.carry_over(table.carry, range(len(table.seats))))


def _mind_leavers(table: Table) -> Table:
    room, users = table.room, table.users
    if room.host not in users:
        heirs = sorted((seat for seat in table.seats if seat.user is not None), key=lambda seat: seat.away)
        table = table.with_room(host=heirs[0].user if heirs else None)
    if room.vote and room.vote.agreed[0] not in users:
        table = table.with_room(vote=None)
    if not users and not table.hand and not room.ending:
        table = table.with_room(ending="abandoned")
    return table
