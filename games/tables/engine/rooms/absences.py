"""A lost connection in a room: the table waits for the player, and then autoplay stands in for them."""

from collections.abc import Iterable

from games.tables.engine.changes import Deal, Presence, Restart, Row, StandIn
from games.tables.engine.state import LiveHand, Table

_SHORTEST_WAIT_MS = 30_000
"""Even a room that does not wait hands no seat to autoplay for a reload."""
_ENOUGH_TO_MOVE_MS = 10_000


def wait_ms(table: Table) -> int:
    return max(table.terms.wait_seconds * 1000, _SHORTEST_WAIT_MS)


def waited_for_until(table: Table, index: int) -> int | None:
    """When the table stops waiting for this absent player, if it waits for them at all."""
    seat, game, room = table.seats[index], table.game, table.room
    if seat.stand_in or game.timed:
        return None
    is_needed = game.autoplay and not game.open_seating and seat.user in room.scores and not room.ending
    return seat.away_since + wait_ms(table) if table.is_playing(index) or is_needed else None


def stand_in_at(table: Table, index: int) -> int | None:
    """In a game with no autoplay, the seat's turns just run out from then on."""
    return waited_for_until(table, index) if table.game.autoplay else None


def waits_until(table: Table, seats: Iterable[int]) -> int:
    if not table.hand or not table.terms.wait_seconds or table.game.timed:
        return 0
    # For anybody who is not waited for, `away_since` is when they came back or autoplay took over.
    ends = (
        seat.away_since + (wait_ms(table) if seat.away and not seat.autoplay else 0)
        for seat in map(table.seats.__getitem__, seats)
    )
    return min(max(ends, default=0), _patience_ends(table, table.hand))


def follow(before: Table, table: Table, row: Row) -> Table:
    match row.change:
        case StandIn(index):
            table = _with_time_to_move(table, index, row.at)
            table = table.with_seat(index, stand_in=True, away_since=row.at)
        case Presence(index, _, True) if before.seats[index].away:
            seat = table.seats[index]
            if seat.stand_in:
                table = table.with_seat(index, stand_in=False, autoplay=False, expiries=0, ready=False)
                table = table.with_room(returned=(*table.room.returned, seat.user))
            if not table.seats[index].autoplay:
                table = _with_time_to_move(table, index, row.at)
        case Restart() if table.hand and table.terms.wait_seconds:
            # The hall's own outage uses up none of the table's patience.
            table = table.with_hand(stepped_at=row.at)
    if returned := table.room.returned:
        present = () if isinstance(row.change, Deal) else [seat.user for seat in table.seats if seat.nodes]
        table = table.with_room(returned=tuple(user for user in returned if user in present))
    for index, seat in enumerate(table.seats):
        if seat.stand_in:
            table = _keep_standing_in(table, index)
    return table


def _patience_ends(table: Table, hand: LiveHand) -> int:
    """Dropping and returning again and again cannot hold up one move for ever."""
    return hand.stepped_at + 2 * wait_ms(table)


def _with_time_to_move(table: Table, index: int, at: int) -> Table:
    """The clock ran down while the table waited for this seat, so it starts again."""
    hand = table.hand
    if not hand or table.is_paused or not waits_until(table, [index]) or index not in hand.turn.on_clock:
        return table
    is_short = hand.clock_until - _ENOUGH_TO_MOVE_MS < at < _patience_ends(table, hand)
    return table.with_hand(clock_from=at) if is_short else table


def _keep_standing_in(table: Table, index: int) -> Table:
    """Between hands it gets ready too, unless the card is over or the table can play on without the seat."""
    seat, is_playing = table.seats[index], table.is_playing(index)
    if not is_playing and (table.room.ending or table.game.open_seating):
        return table.with_seat(index, stand_in=False, autoplay=False, ready=False)
    if seat.autoplay and seat.ready != is_playing:
        return table
    return table.with_seat(index, autoplay=True, ready=not is_playing)
