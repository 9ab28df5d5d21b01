"""Fetch another player, for views and the API. Nothing here looks at blocks, which it would give away."""

import re

from django.db.models import Case, Q, QuerySet, When
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from accounts import friends, refusals
from accounts.models import User
from bowang.core import text
from bowang.core.errors import Refusal
from bowang.core.limits import Limit

MOST_FOUND = 20
LONGEST_QUERY = 40
_NUMBER = re.compile(r"#?([0-9]{1,18})")
_SEARCHES = Limit("player-search", most=60, seconds=600)


def players() -> QuerySet[User]:
    """Somebody who is suspended looks like nobody at all."""
    return User.objects.filter(is_active=True, deleted_at=None)


def player(player_id: int) -> User:
    return _one_of(players(), player_id)


def friend_for(viewer: User, player_id: int) -> User:
    friend = player(player_id)
    friends.require(viewer, friend)
    return friend


def player_to_avoid(player_id: int) -> User:
    """For blocking, unblocking and parting, which must work on a suspended player too."""
    return _one_of(User.objects.filter(deleted_at=None), player_id)


def search(viewer: User, query: str) -> list[User]:
    """By player number, and then by nickname, the closest first."""
    if len(query) > LONGEST_QUERY or not (name := text.one_line(query)) or not text.folded(name):
        raise Refusal("bad_search", _("Enter a nickname or a player number."))
    _SEARCHES.spend(viewer.pk)
    number = _NUMBER.fullmatch(text.code(query))
    numbered = Q(pk=int(number[1]) if number else 0)
    named = Q(nickname__icontains=name) | Q(nickname__icontains=text.folded(name))
    found = players().filter(numbered | named)
    return list(
        found.order_by(Case(When(numbered, then=0), default=1), Length("nickname"), "-pk")[:MOST_FOUND]
    )


def _one_of(among: QuerySet[User], player_id: int) -> User:
    if found := among.filter(pk=player_id).first():
        return found
    raise refusals.no_such_player()
