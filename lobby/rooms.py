"""Private rooms, found by a six-digit code. They play for points, never for beans."""

import re
import secrets
from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from games.rules.listing import Listing
from games.tables import seating
from games.tables.state import Terms
from lobby import catalogue, matching
from lobby.models import Room

_WRONG_CODES = Limit("room-code", most=60, seconds=600)
_CODE = re.compile(r"[0-9]{6}")


@transaction.atomic
def create(*, user: User, listed: Listing, seats: int | None, options: Mapping[str, str]) -> Room:
    game = listed.game
    seats = game.min_seats if seats is None else seats
    if not game.min_seats <= seats <= game.max_seats:
        raise Refusal("bad_seats", _("This game cannot be played with that many seats."))
    terms = Terms(game.id, "room", seats, catalogue.options(listed, options))
    matching.cancel(user=user)
    table = seating.open_table(terms=terms, players=[user])
    while True:
        code = str(100_000 + secrets.randbelow(900_000))
        Room.objects.filter(code=code, table__is_open=False).delete()
        room, is_new = Room.objects.get_or_create(code=code, defaults={"table_id": table.id})
        if is_new:
            return room


def find(*, code: str, address: str) -> Room:
    """The only way to fetch a room by its code."""
    code = text.code(code)
    if not _CODE.fullmatch(code):
        raise Refusal("no_such_room", _("A room code is six digits."), status=404)
    _WRONG_CODES.spend(address)
    room = Room.objects.filter(code=code, table__is_open=True).first()
    if room is None:
        raise Refusal("no_such_room", _("No open room has that code."), status=404)
    _WRONG_CODES.refund(address)
    return room


@transaction.atomic
def join(*, user: User, room: Room) -> None:
    matching.cancel(user=user)
    seating.sit(table_id=str(room.table_id), user=user)
