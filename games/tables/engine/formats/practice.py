"""Practice: one person against bots, for nothing."""

from games.tables.engine.due import Due, Work
from games.tables.engine.formats.base import ABANDONED_MS, Format, plays_on_without
from games.tables.engine.state import Table


class Practice(Format):
    has_opponents = False

    def due_between_hands(self, table: Table, index: int) -> Due | None:
        if not (seat := table.seats[index]).away:
            return None
        return plays_on_without(table, index) or Due(seat.away_since + ABANDONED_MS, Work.UNSEAT, index)
