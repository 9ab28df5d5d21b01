"""Open and call off practice tables, where one player plays bots for nothing."""

from uuid import UUID

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils.translation import pgettext_lazy

from accounts import preferences
from accounts.models import User
from bowang.core import text
from games.bots.contract import Level
from games.rules.listing import Listing
from games.tables import seating
from games.tables.engine import formats
from games.tables.engine.changes import Change
from games.tables.engine.state import Table, Terms
from games.tables.models import HandRecord, SeatClaim
from games.tables.scheduling import due_work, masters
from games.tables.storage import editing
from lobby.catalogue import services as catalogue
from lobby.matchmaking import matching

LEVELS = {
    Level.EASY: pgettext_lazy("level", "Easy"),
    Level.NORMAL: pgettext_lazy("level", "Normal"),
    Level.EXPERT: pgettext_lazy("level", "Expert"),
    Level.MASTER: pgettext_lazy("level", "Master"),
}
GUIDED_TURN_SECONDS = 300
SLOW_TURN_SECONDS = 90
LAST_LEVEL = "practice_level"
"""The session's key for the level that the player chose last."""


def level(listed: Listing, name: str | None) -> Level:
    return masters.offered(listed.game.id, text.folded(name or Level.NORMAL))


def usual_level(session: SessionBase, game: str) -> str:
    """The level that the player chose last, or the highest that this game has."""
    last: str = session.get(LAST_LEVEL, Level.NORMAL.value)
    return last if last in masters.levels(game) else Level.EXPERT.value


@transaction.atomic
def start(*, user: User, listed: Listing, level: Level, guided: bool = False) -> str:
    matching.cancel(user=user)
    slow = preferences.of(user)["slow_practice"]
    terms = Terms(
        listed.game.id,
        "practice",
        listed.seats,
        catalogue.options(listed, listed.tiers[0].options if listed.tiers else {}),
        turn_seconds=GUIDED_TURN_SECONDS if guided else SLOW_TURN_SECONDS if slow else None,
        guided=guided,
        slow=slow,
    )
    return seating.open_table(terms=terms, players=[user], bots=listed.seats - 1, level=level).id


def table_between_hands(user: User) -> UUID | None:
    seats = SeatClaim.objects.filter(user=user, table__kind="practice").values_list("table", flat=True)
    table = seats.first()
    in_play = HandRecord.objects.filter(table=table, status=HandRecord.Status.OPEN)
    return table if table and not in_play.exists() else None


def call_off(*, user: User) -> None:
    """Void the player's open hands that matter to nobody else: at practice, or fled from bots in a room."""

    def close(table: Table) -> list[Change]:
        people = {seat.player.user for seat in table.seats if seat.player} - {None}
        is_idle = not formats.of(table).has_opponents or not (table.terms.tier or table.users)
        return due_work.closing(table, "left") if is_idle and people == {user.pk} else []

    unfinished = HandRecord.objects.filter(status=HandRecord.Status.OPEN, participants__user=user)
    for table_id in unfinished.order_by("table").values_list("table", flat=True):
        editing.edit(str(table_id), close)
