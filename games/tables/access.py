"""The only ways to fetch a table or a hand for somebody. One that is not theirs looks like none at all."""

from uuid import UUID

from accounts.models import User
from games.tables import store
from games.tables.models import Participant, SeatClaim
from games.tables.state import Table


def table_id_of(user: User) -> str | None:
    table_id = SeatClaim.objects.filter(user=user).values_list("table_id", flat=True).first()
    return str(table_id) if table_id else None


def table_of(user: User) -> Table | None:
    table_id = table_id_of(user)
    return store.load(table_id) if table_id else None


def table_for(user: User, table_id: UUID) -> Table | None:
    return store.load(str(table_id)) if table_id_of(user) == str(table_id) else None


def finished_hand_for(user: User, hand_id: UUID) -> Participant | None:
    played = Participant.objects.filter(user=user, hand_id=hand_id, hand__ended_at__isnull=False)
    return played.select_related("hand").first()


def last_hand_at(user: User, table_id: UUID) -> UUID | None:
    """None unless the last hand that they played there has ended."""
    played = Participant.objects.filter(user=user, hand__table=table_id).select_related("hand").last()
    return played.hand.id if played and played.hand.ended_at else None
