"""The only way to fetch another player by their number."""

from django.utils.translation import gettext as _

from accounts.models import Block, User
from bowang.core.errors import Refusal

_LARGEST_ID = 2**63 - 1


def player_for(viewer: User, player_id: int) -> User:
    """Somebody who is suspended, or has blocked the viewer, looks like nobody at all."""
    hiding = Block.objects.filter(blocked=viewer).values("blocker")
    players = User.objects.filter(is_active=True).exclude(pk__in=hiding)
    if 0 < player_id <= _LARGEST_ID and (player := players.filter(pk=player_id).first()):
        return player
    raise Refusal("no_such_player", _("There is no such player."), status=404)
