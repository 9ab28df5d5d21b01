"""Tell whether a new seat would cost a player another. Every view that asks for a seat calls this first."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.errors import Refusal
from games.tables import access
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
    if seat is None or table.would_flee(seat) or not _is_worth_keeping(table):
        return None
    return Loss(table.id, _warning(user, table))


def refuse_loss(user: User, *, going_to: object = None) -> None:
    if found := loss(user, going_to=going_to):
        raise Refusal("would_leave_seat", found.warning, status=409, table=found.table)


def _is_worth_keeping(table: Table) -> bool:
    """Practice can be had again at once, and a match that has lost a player will deal no more."""
    return table.is_room or (table.terms.kind == "match" and len(table.occupied) >= table.players_needed)


def _warning(user: User, table: Table) -> str:
    if not table.is_room or table.terms.owner:
        text = _("You still have a seat at a %(game)s table. Going on gives it up.")
    elif table.users == {user.pk}:
        text = _("You are the host of a %(game)s room. Going on closes it, and its code stops working.")
    elif table.room.host == user.pk:
        text = _("You are the host of a %(game)s room. Going on gives up your seat and the host's role.")
    else:
        text = _("You still have a seat in a %(game)s room. Going on gives it up.")
    return text % {"game": history.game_name(table.terms.game)}
