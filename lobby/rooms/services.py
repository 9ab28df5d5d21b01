"""Open, find, join and watch private rooms, by a six-digit code. They play for points, never for beans."""

import re
import secrets
from typing import Unpack

from django.contrib.auth.hashers import check_password, make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import friends
from accounts.models import Block, User
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.hashing import HASHES
from bowang.core.limits import Limit, guessing
from bowang.core.realtime import push
from games.rules.listing import Listing
from games.tables import access, offering, passes, seating
from games.tables.engine.state import Table, Terms
from games.tables.models import SeatClaim
from games.tables.storage import store
from lobby.matchmaking import matching
from lobby.rooms import settings
from lobby.rooms.models import Room

LONGEST_PASSWORD = 64

_CODES_BY_ADDRESS = Limit("room-code", most=60, seconds=600)
_CODES_BY_ACCOUNT = Limit("room-code-account", most=60, seconds=600)
# A room allows more than an address, so that one guesser cannot lock everybody out.
_PASSWORDS_BY_ADDRESS = Limit("room-password", most=15, seconds=600)
_PASSWORDS_BY_ROOM = Limit("room-password-room", most=45, seconds=600)
_CODE = re.compile(r"[0-9]{6}")


def create(
    *, user: User, listed: Listing, name: str = "", password: str = "", **chosen: Unpack[settings.Settings]
) -> Room:
    terms = settings.terms(listed, name=name, **chosen)
    # Hashing is slow, so it stays outside the transaction.
    return _open(user, terms, _hashed(user, password))


def find(*, code: str, address: str, user_id: int | None = None) -> Room:
    """The only way to fetch a room by its code. To somebody whom its host blocks, it looks closed."""
    code = text.code(code)
    if not _CODE.fullmatch(code):
        raise Refusal("no_such_room", _("A room code is six digits."), status=404)
    with guessing((_CODES_BY_ADDRESS, address), (_CODES_BY_ACCOUNT, user_id)):
        room = open_rooms().filter(code=code).first()
        if room is None or (user_id is not None and _is_hidden(room, user_id)):
            raise _no_such_room()
    return room


def open_rooms() -> QuerySet[Room]:
    return Room.objects.filter(table__is_open=True).exclude(table__game__in=offering.switched_off())


def look(*, user_id: int | None, room: Room) -> Table:
    """The room's table, for anybody who is not barred from it."""
    table = store.load(str(room.table_id))
    if user_id is not None and user_id not in table.users:
        _check_welcome(user_id, table)
    return table


def join(
    *, user: User, room: Room, password: str = "", address: str | None = None, invited: bool = False
) -> None:
    """Harmless for somebody who already sits there. Being `invited` stands in for the password."""
    is_new = user.pk not in look(user_id=user.pk, room=room).users
    if is_new and room.password and not invited:
        _check_password(user, room, password, address)
    with transaction.atomic():
        matching.cancel(user=user)
        table = seating.sit(table_id=str(room.table_id), user=user)
        # The host may have removed them since the first look. Refusing now undoes the sitting.
        if user.pk in table.room.removed:
            raise _unwelcome()
        # Their pages tell whoever has blocked the newcomer.
        for seated in table.users:
            push.nudge(seated)


def watch(*, user: User, room: Room, password: str = "", address: str | None = None) -> None:
    """The door to a pass is guarded like the door to a seat."""
    if user.pk not in look(user_id=user.pk, room=room).users and room.password:
        _check_password(user, room, password, address)
    with transaction.atomic():
        passes.grant(user=user, table_id=room.table_id)
        if access.table_for(user, room.table_id, or_watching=True) is None:
            raise Refusal("no_spectators", _("You cannot watch this room."), status=403)


@transaction.atomic
def _open(user: User, terms: Terms, password: str) -> Room:
    matching.cancel(user=user)
    table = seating.open_table(terms=terms, players=[user])
    while True:
        code = str(100_000 + secrets.randbelow(900_000))
        Room.objects.filter(code=code, table__is_open=False).delete()
        room, is_new = Room.objects.get_or_create(
            code=code, defaults={"table_id": table.id, "password": password}
        )
        if is_new:
            return room


def _hashed(user: User, password: str) -> str:
    if not password.strip():
        return ""
    if len(password) > LONGEST_PASSWORD or not text.code(password):
        message = _("A room's password has 1 to %(most)d characters, besides spaces and dashes.")
        raise Refusal("bad_password", message % {"most": LONGEST_PASSWORD})
    HASHES.spend(user.pk)
    return make_password(text.code(password))


def _check_password(user: User, room: Room, password: str, address: str | None) -> None:
    if not (typed := text.code(password)):
        raise Refusal("password_required", _("This room needs a password."), status=403)
    HASHES.spend(user.pk)
    with guessing((_PASSWORDS_BY_ADDRESS, address), (_PASSWORDS_BY_ROOM, room.table_id)):
        if not check_password(typed, room.password):
            raise Refusal("wrong_password", _("That is not this room's password."), status=403)


def _is_hidden(room: Room, user_id: int) -> bool:
    seated = SeatClaim.objects.filter(table=room.table_id).values("user")
    if not Block.objects.filter(blocker__in=seated, blocked=user_id).exists():
        return False
    table = store.load(str(room.table_id))
    return user_id not in table.users and _host_blocks(table, user_id)


def _host_blocks(table: Table, user_id: int) -> bool:
    return table.room.host is not None and friends.has_blocked(table.room.host, user_id)


def _check_welcome(user_id: int, table: Table) -> None:
    if _host_blocks(table, user_id):
        raise _no_such_room()
    if user_id in table.room.removed:
        raise _unwelcome()
    if table.room.host is not None and friends.has_blocked(user_id, table.room.host):
        raise Refusal("not_welcome", _("You have blocked this room's host."), status=403)


def _no_such_room() -> Refusal:
    return Refusal("no_such_room", _("No open room has that code."), status=404)


def _unwelcome() -> Refusal:
    return Refusal("not_welcome", _("You cannot join this room."), status=403)
