"""The only ways to fetch another player."""

import re

from django.db.models import Case, Q, QuerySet, When
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from accounts import friends, refusals
from accounts.models import Block, User
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit

MOST_FOUND = 20
LONGEST_QUERY = 40
_NUMBER = re.compile(r"#?([0-9]{1,18})")
_SEARCHES = Limit("player-search", most=60, seconds=600)


def players_for(viewer: User) -> QuerySet[User]:
    """Somebody who is suspended, or has blocked the viewer, looks like nobody at all."""
    hiding = Block.objects.filter(blocked=viewer).values("blocker")
    return User.objects.filter(is_active=True, deleted_at=None).exclude(pk__in=hiding)


def player_for(viewer: User, player_id: int) -> User:
    return _one_of(players_for(viewer), player_id)


def friend_for(viewer: User, player_id: int) -> User:
    player = player_for(viewer, player_id)
    friends.require(viewer, player)
    return player


def player_to_avoid(player_id: int) -> User:
    """For blocking, unblocking and parting, which must work alike whatever the other player has done."""
    return _one_of(User.objects.filter(deleted_at=None), player_id)


def search(viewer: User, query: str) -> list[User]:
    """By player number, and then by nickname, the closest first."""
    if len(query) > LONGEST_QUERY or not (name := text.one_line(query)) or not text.folded(name):
        raise Refusal("bad_search", _("Enter a nickname or a player number."))
    _SEARCHES.spend(viewer.pk)
    number = _NUMBER.fullmatch(text.code(query))
    numbered = Q(pk=int(number[1]) if number else 0)
    named = Q(nickname__icontains=name) | Q(nickname__icontains=text.folded(name))
    found = players_for(viewer).filter(numbered | named)
    return list(
        found.order_by(Case(When(numbered, then=0), default=1), Length("nickname"), "-pk")[:MOST_FOUND]
    )


def _one_of(players: QuerySet[User], player_id: int) -> User:
    if player := players.filter(pk=player_id).first():
        return player
    raise refusals.no_such_player()
