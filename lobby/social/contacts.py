"""A player's friends and recent opponents, as the friends page and the API list them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from accounts import access, conversations, friends
from accounts.models import Friendship, User
from bowang.core.db import sql
from games.registry import GAMES
from games.tables.models import Participant
from lobby.social import presence

MOST_OPPONENTS = 12
_RECENT_HANDS = 100


@dataclass(frozen=True)
class Friend:
    player: User
    presence: presence.Presence
    unread: int

    @property
    def game_name(self) -> str:
        return GAMES[self.presence.game].listing.name if self.presence.game else ""


def friends_of(user: User) -> QuerySet[User]:
    return User.objects.filter(pk__in=friends.friend_ids(user.pk))


def as_friends(user: User, players: Sequence[User]) -> list[Friend]:
    doing, unread = presence.of([each.pk for each in players]), conversations.unread(user.pk)
    return [Friend(each, doing[each.pk], unread.get(each.pk, 0)) for each in players]


def friend_list(user: User) -> list[Friend]:
    """All of them, of whom there are only so many: those who wrote or are here come first."""
    everybody = as_friends(user, list(friends_of(user).order_by("nickname", "pk")))
    return sorted(everybody, key=lambda each: (not each.unread, each.presence.status == "offline"))


def at_play(user: User, most: int) -> list[Friend]:
    """Friends who are at a table now, for the lobby, which does not count their messages."""
    if not (sql.exists(Friendship, first=user.pk) or sql.exists(Friendship, second=user.pk)):
        return []
    doing = {each: now for each, now in presence.of(friends.friend_ids(user.pk)).items() if now.game}
    players = User.objects.filter(pk__in=doing).order_by("nickname", "pk")[:most]
    return [Friend(each, doing[each.pk], unread=0) for each in players]


def recent_opponents(user: User) -> list[friends.Related]:
    """The latest first."""
    hands = Participant.objects.filter(user=user).order_by("-pk").values("hand")[:_RECENT_HANDS]
    others = Participant.objects.filter(hand__in=hands, user__in=access.players()).exclude(user=user)
    met = list(dict.fromkeys(others.order_by("-pk").values_list("user", flat=True)))[:MOST_OPPONENTS]
    players = User.objects.in_bulk(met)
    return friends.with_relations(user, [players[each] for each in met])
