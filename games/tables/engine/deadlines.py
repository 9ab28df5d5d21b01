"""What a table will do next if nobody acts, and when."""

import zlib
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from django.conf import settings

from games.rules.contract import Turn
from games.tables.engine.room_state import IDLE_MS
from games.tables.engine.state import Asked, LiveHand, Table

READY_MS = 30_000
SIT_OUT_MS = 5 * 60_000
FLEE_MS = 90_000
ABANDONED_MS = 30 * 60_000
"""How long a free table holds a seat, between hands, for somebody who is not connected."""
WHEN_REOPENED = 2**53
"""The deadline of a table that is held for maintenance. It never comes, and the sweep finds them by it."""


class Work(IntEnum):
    """In the order in which they are done when they fall due together."""

    DISSOLVE = auto()
    VOID = auto()
    DEAL = auto()
    RESUME = auto()
    BOT = auto()
    EXPIRE = auto()
    FLEE = auto()
    SIT_OUT = auto()
    UNSEAT = auto()
    CLOSE_IDLE = auto()
    REOPEN = auto()


class Due(NamedTuple):
    at: int
    work: Work
    seat: int = 0


def next_due(table: Table) -> Due | None:
    return min(_all_due(table), default=None)


def is_unanimous(table: Table) -> bool:
    return table.room.vote is not None and table.users <= set(table.room.vote.agreed)


def _all_due(table: Table) -> Iterator[Due]:
    if table.closed:
        return
    if vote := table.room.vote:
        yield Due(0 if is_unanimous(table) else vote.until, Work.DISSOLVE)
    if table.hand:
        yield from _in_hand(table, table.hand)
    elif table.held:
        yield Due(WHEN_REOPENED, Work.REOPEN)
        return
    elif _can_deal(table):
        yield Due(table.changed_at, Work.DEAL)
        return
    elif table.is_room:
        yield Due(table.room.active_at + IDLE_MS, Work.CLOSE_IDLE)
    for index, seat in enumerate(table.seats):
        if (seat.nodes and table.hand and index in table.hand.players) or seat.user is None:
            continue
        if table.is_playing(index):
            yield Due(seat.away_since + FLEE_MS, Work.FLEE, index)
        elif table.terms.tier and not seat.ready and (seat.sitting_out or not table.hand):
            yield Due(seat.waiting_since + (SIT_OUT_MS if seat.sitting_out else READY_MS), Work.UNSEAT, index)
        elif seat.away and table.game.open_seating and not (seat.ready or seat.sitting_out):
            # A room plays on without somebody who is neither there nor ready.
            yield Due(max(seat.away_since, seat.waiting_since) + READY_MS, Work.SIT_OUT, index)
        elif seat.away:
            yield Due(seat.away_since + (FLEE_MS if table.terms.tier else ABANDONED_MS), Work.UNSEAT, index)


def _in_hand(table: Table, hand: LiveHand) -> Iterator[Due]:
    if hand.outdated:
        yield Due(0, Work.VOID)
    elif not hand.asked:
        # A pause runs from what the others last saw, so that a quick pass hides inside it.
        pause = _paced(_pause_ms(table, hand.turn))
        yield Due(max(hand.shown_at + pause, hand.stepped_at + pause // 4), Work.RESUME)
    for index, asked in hand.asked.items():
        # A prompt that follows an expiry on the same clock is due as soon as it is asked.
        expiry = max(hand.clock_until, asked.at)
        if table.seats[index].automatic:
            yield Due(min(asked.at + _paced(_hesitation(asked, index)), expiry), Work.BOT, index)
        else:
            yield Due(expiry, Work.EXPIRE, index)


def _pause_ms(table: Table, turn: Turn) -> int:
    """Bots answer a secret prompt at once, and read nothing into a wait. So a long pause needs two people."""
    if turn.brisk_ms is None:
        return turn.pause_ms
    hides_somebody = len(table.users) > 1 and not all(table.seats[seat].automatic for seat in turn.on_clock)
    return turn.pause_ms if hides_somebody else turn.brisk_ms


def _hesitation(asked: Asked, seat: int) -> int:
    """A bot's pause. It is drawn from the time and the seat alone, so it says nothing of the cards."""
    if asked.prompt.secret:
        return 0
    draw = zlib.crc32(b"%d/%d" % (seat, asked.at)) / 2**32
    if asked.prompt.obvious:
        return round(300 + 400 * draw)
    # Like a person, it is usually brisk, and now and then stops to think.
    return round(600 + 700 * draw + 1500 * draw**8)


def _can_deal(table: Table) -> bool:
    players = [table.seats[index] for index in table.in_next_hand]
    enough = len(players) >= table.players_needed and not all(seat.is_bot for seat in players)
    return enough and not table.room.ending and all(seat.ready for seat in players)


def _paced(ms: int) -> int:
    return round(ms * float(settings.BOWANG_PACE))
