"""A room: people who know each other play for points on a score card, and wait for one another."""

from collections.abc import Iterable, Iterator

from games.tables.engine import payloads
from games.tables.engine.changes import Row
from games.tables.engine.due import Due, Work
from games.tables.engine.formats.base import ABANDONED_MS, Format, plays_on_without
from games.tables.engine.room_state import IDLE_MS
from games.tables.engine.rooms import absences, card, members, pauses
from games.tables.engine.state import LiveHand, Table


class Room(Format):
    free_text = True
    takes_substitutes = True

    def can_deal(self, table: Table) -> bool:
        room = table.room
        return not (
            room.ending or table.is_paused or card.is_late(room, table.changed_at)
        ) and super().can_deal(table)

    def due(self, table: Table) -> Iterator[Due]:
        room = table.room
        if room.pause:
            yield Due(room.pause.until, Work.UNPAUSE)
        if table.is_paused:
            return
        if not table.hand:
            yield Due(room.active_at + IDLE_MS, Work.CLOSE_IDLE)
            if room.ends_at and not room.ending:
                yield Due(room.ends_at, Work.TIME_UP)
        for index, seat in enumerate(table.seats):
            if not seat.away:
                continue
            if (at := absences.stand_in_at(table, index)) is not None:
                yield Due(at, Work.STAND_IN, index)
            elif not table.is_playing(index) and (due := self.due_between_hands(table, index)):
                yield due

    def due_between_hands(self, table: Table, index: int) -> Due | None:
        seat = table.seats[index]
        if due := plays_on_without(table, index):
            return due
        if seat.user in table.room.scores:
            return None
        if _holds_up_a_table_with_no_host(table, index):
            since = max(seat.away_since, table.room.active_at)
            return Due(since + absences.wait_ms(table), Work.UNSEAT, index)
        return Due(seat.away_since + ABANDONED_MS, Work.UNSEAT, index)

    def waits_until(self, table: Table, seats: Iterable[int]) -> int:
        return absences.waits_until(table, seats)

    def follow(self, before: Table, table: Table, row: Row, ended: LiveHand | None) -> Table:
        table = card.follow(before, table, row, ended)
        table = members.follow(before, table, row)
        table = absences.follow(before, table, row)
        return pauses.follow(table, row)

    def room(self, table: Table, now: int) -> payloads.Room:
        """The card itself is fetched when `played` or `ending` changes, rather than sent with every move."""
        room, vote, pause = table.room, table.room.vote, table.room.pause
        stopped_at = pause.since if pause and pause.since else now
        return {
            "host": room.host,
            "hands": table.terms.hands,
            "played": room.played,
            "card": room.card_id(table.id),
            "ending": room.ending,
            "ms_left": max(room.ends_at - stopped_at, 0) if room.ends_at and not room.ending else None,
            "vote": {"agreed": list(vote.agreed), "ms_left": max(vote.until - now, 0)} if vote else None,
            "pause": {
                "on": table.is_paused,
                "agreed": list(pause.agreed),
                "ms_left": max(pause.until - now, 0),
                "clock": _stopped_clock(table.hand, pause.since),
            }
            if pause
            else None,
            "absent": [
                {"seat": index, "ms_left": max(at - now, 0)}
                for index, seat in enumerate(table.seats)
                if seat.away
                and not table.is_paused
                and (at := absences.waited_for_until(table, index)) is not None
            ],
            "returned": [index for index, seat in enumerate(table.seats) if seat.user in room.returned],
        }


def _stopped_clock(hand: LiveHand | None, since: int | None) -> payloads.Clock | None:
    if not hand or since is None or not hand.turn.on_clock:
        return None
    length = hand.turn.seconds * 1000
    left = min(max(hand.clock_until - since, 0), length)
    return {"seats": list(hand.turn.on_clock), "ms_left": left, "ms": length}


def _holds_up_a_table_with_no_host(table: Table, index: int) -> bool:
    """Nobody there could remove this player, who has not begun to play and is not ready."""
    return (
        bool(table.terms.owner)
        and not (table.seats[index].ready or table.game.open_seating or table.room.ending)
        and len(table.occupied) == len(table.seats)
    )
