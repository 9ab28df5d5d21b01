"""Changing seats, which is how friends choose their partners."""

from collections.abc import Mapping
from dataclasses import replace

from games.tables.engine.changes import Swap
from games.tables.engine.state import Table


def is_allowed(table: Table) -> bool:
    """Only between cards: levels, the dealer and the bots' rows all belong to seats while one is running."""
    return not table.hand and (not table.room.played or table.room.ending is not None)


def swap(table: Table, change: Swap, at: int) -> Table:
    across = {change.first: change.second, change.second: change.first}

    def moved(counts: Mapping[int, int]) -> dict[int, int]:
        return {across.get(index, index): count for index, count in counts.items()}

    places = [across.get(index, index) for index in range(len(table.seats))]
    table = replace(
        table,
        seats=tuple(table.seats[index] for index in places),
        # The counts go with the player, whose `seq` must rise by one and whose prompt ids must not repeat.
        private_seqs=moved(table.private_seqs),
        prompts=moved(table.prompts),
        # The last hand is kept by seat, and would show each the other's cards.
        last=None,
        answers=(),
        match=None,
        carry=table.carry and table.game.carry_over(table.carry, places),
    )
    for index, seat in enumerate(table.seats):
        if seat.user is not None:
            # Nobody is dealt in with a partner whom they have not seen.
            table = table.with_seat(index, ready=False, entropy="", waiting_since=at)
        elif seat.player and index in across:
            table = table.with_seat(index, player=replace(seat.player, name=bot_name(index)))
    return table


def bot_name(seat: int) -> str:
    """The score card knows a bot by its seat's number, so the table does too."""
    return str(seat + 1)
