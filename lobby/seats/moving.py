"""Tell whether a new seat would cost a player another. Every view that asks for a seat calls this first."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.errors import Refusal
from games.tables import access
from games.tables.engine import formats
from games.tables.engine.state import Table
from games.tables.replays import history


@dataclass(frozen=True)
class Loss:
    """A seat that would be given up, and what to tell its holder."""

    table: str
    warning: str


def loss(user: User | None, *, going_to: object = None, accepted: str = "") -> Loss | None:
    """None if there is nothing to warn of, or the player has `accepted` the loss of that very table."""
    table = access.table_of(user) if user else None
    if user is None or table is None or table.id in (str(going_to), accepted):
        return None
    seat = table.seat_of(user.pk)
    # A move in mid-hand is refused, whatever the player accepts.
    if seat is None or table.would_flee(seat) or not formats.of(table).is_worth_staying(table):
        return None
    # Its owner would open the same table again at one tap.
    if table.terms.owner and table.users == {user.pk} and not table.room.played:
        return None
    return Loss(table.id, " ".join(filter(None, [_warning(user, table), _at_stake(user, table)])))


def refuse_loss(user: User, *, going_to: object = None) -> None:
    if found := loss(user, going_to=going_to):
        raise Refusal("would_leave_seat", found.warning, status=409, table=found.table)


def _warning(user: User, table: Table) -> str:
    if table.room.host is None:
        text = _("You still have a seat at a %(game)s table. Going on gives it up.")
    elif table.users == {user.pk}:
        text = _("You are the host of a %(game)s room. Going on closes it, and its code stops working.")
    elif table.room.host == user.pk:
        text = _("You are the host of a %(game)s room. Going on gives up your seat and the host's role.")
    else:
        text = _("You still have a seat in a %(game)s room. Going on gives it up.")
    return text % {"game": history.game_name(table.terms.game)}


def _at_stake(user: User, table: Table) -> str:
    if user.pk not in table.room.scores:
        return ""
    if table.users == {user.pk}:
        return _("Its score card is not finished, and would end as it stands.")
    if table.match and table.match.played and not table.match.places:
        return _("The match is not finished. Your points stay on the card, but a substitute may take over.")
    return _("Its score card is not finished. Your points stay on it, but somebody may take your seat.")
