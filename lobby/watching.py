"""Watching a private room by its code."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core.errors import Refusal
from games.tables import access, passes
from lobby.models import Room


def watch_room(*, user: User, room: Room) -> None:
    """The only way to a pass, so whatever else guards a room's door belongs here too."""
    with transaction.atomic():
        passes.grant(user=user, table_id=room.table_id)
        # A block and a room without spectators get the same words, so that a block is not given away.
        if access.table_for(user, room.table_id, or_watching=True) is None:
            raise Refusal("no_spectators", _("You cannot watch this room."), status=403)
