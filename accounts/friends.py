"""Friends and blocks.

A blocked player is answered like a stranger. They may even ask to be friends: the blocker never hears of it.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts import refusals
from accounts.models import Block, DirectMessage, Friendship, User
from accounts.payloads import RelationFrame
from bowang.core.db import sql
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.realtime import push

MOST_FRIENDS = 200
MOST_REQUESTS = 50
MOST_BLOCKS = 1000
_REQUESTS = Limit("friend-request", most=30, seconds=3600)
# Declining must be enough to be left in peace.
_REPEATS = Limit("friend-request-again", most=3, seconds=24 * 3600)

Relation = Literal["self", "none", "asked", "asking", "friend", "blocked"]
"""What another player is to the viewer, who has `asked` them, or whom they are `asking`."""


@dataclass(frozen=True)
class Related:
    player: User
    relation: Relation


def friend_ids(user_id: int) -> set[int]:
    return circles([user_id])[user_id]


def circles(user_ids: Collection[int]) -> dict[int, set[int]]:
    """Each of these players' friends."""
    found: dict[int, set[int]] = {each: set() for each in user_ids}
    for first, second in _pairs(user_ids).filter(accepted=True).values_list("first", "second"):
        found.get(first, set()).add(second)
        found.get(second, set()).add(first)
    return found


def requests(user_id: int) -> QuerySet[Friendship]:
    """Sent and received, but for those from players whom this one blocks."""
    if not any(sql.exists(Friendship, accepted=False, **{side: user_id}) for side in ("first", "second")):
        return Friendship.objects.none()
    blocked = Block.objects.filter(blocker=user_id).values("blocked")
    return _pairs([user_id]).filter(accepted=False).exclude(asker__in=blocked)


def blocks(user: User) -> QuerySet[Block]:
    return Block.objects.filter(blocker=user).select_related("blocked")


def avoided(user_id: int) -> set[int]:
    """Whom this player has blocked, and who has blocked them."""
    pairs = Block.objects.filter(Q(blocker=user_id) | Q(blocked=user_id))
    return {each for pair in pairs.values_list("blocker", "blocked") for each in pair} - {user_id}


def has_blocked(user_id: int, other_id: int) -> bool:
    return Block.objects.filter(blocker=user_id, blocked=other_id).exists()


def blocks_by(user_ids: set[int]) -> set[tuple[int, int]]:
    """Each blocker, with whom they have blocked."""
    return set(sql.values_list(Block, "blocker", "blocked", blocker__in=user_ids))


def relation(user: User, other: User) -> Relation:
    return with_relations(user, [other])[0].relation


def with_relations(user: User, others: Sequence[User]) -> list[Related]:
    ids = [other.pk for other in others]
    known: dict[int, Relation] = {}
    for pair in Friendship.objects.filter(Q(first=user, second__in=ids) | Q(second=user, first__in=ids)):
        other = pair.second_id if pair.first_id == user.pk else pair.first_id
        known[other] = "friend" if pair.accepted else "asked" if pair.asker_id == user.pk else "asking"
    for other in Block.objects.filter(blocker=user, blocked__in=ids).values_list("blocked", flat=True):
        known[other] = "blocked"
    known[user.pk] = "self"
    return [Related(each, known.get(each.pk, "none")) for each in others]


def require(user: User, other: User) -> None:
    if not _between(user, other).filter(accepted=True).exists():
        raise Refusal("not_friends", _("You are not friends with this player."), status=403)


def befriend(*, user: User, other: User) -> None:
    """Ask, or accept if they have asked."""
    if relation(user, other) == "none":
        _REQUESTS.spend(user.pk)
        _REPEATS.spend((user.pk, other.pk))
    with transaction.atomic():
        first, second = lock(user, other)
        standing = relation(user, other)
        if standing == "blocked":
            raise Refusal("blocked", _("Unblock this player first."), status=409)
        if standing in ("friend", "asked"):
            return
        if len(friend_ids(user.pk)) >= MOST_FRIENDS:
            raise Refusal("too_many_friends", _("Your friend list is full."), status=409)
        if standing == "asking":
            if len(friend_ids(other.pk)) >= MOST_FRIENDS:
                raise Refusal("too_many_friends", _("That player's friend list is full."), status=409)
            _between(user, other).update(accepted=True)
        elif requests(user.pk).filter(asker=user).count() >= MOST_REQUESTS:
            raise Refusal("too_many_requests", _("Withdraw some of your friend requests first."), status=409)
        else:
            Friendship.objects.create(first_id=first, second_id=second, asker=user)
        announce(user.pk, other.pk)


@transaction.atomic
def unfriend(*, user: User, other: User) -> None:
    """Also declines or withdraws a request."""
    pair = lock(user, other)
    if _between(user, other).delete()[0]:
        # Neither can open the conversation now, so nothing in it may stay unread.
        DirectMessage.objects.filter(sender__in=pair, recipient__in=pair, is_read=False).update(is_read=True)
        announce(user.pk, other.pk)


@transaction.atomic
def block(*, user: User, other: User) -> None:
    unfriend(user=user, other=other)
    if blocks(user).exclude(blocked=other).count() >= MOST_BLOCKS:
        raise Refusal("too_many_blocks", _("Your block list is full."), status=409)
    Block.objects.get_or_create(blocker=user, blocked=other)


def unblock(*, user: User, other: User) -> None:
    if Block.objects.filter(blocker=user, blocked=other).delete()[0]:
        # A request that they made meanwhile comes to light.
        push.nudge(user.pk)


def lock(user: User, other: User) -> list[int]:
    """Until the transaction ends, nobody else changes what these two are to each other."""
    if user.pk == other.pk:
        raise refusals.yourself()
    pair = User.objects.filter(pk__in=[user.pk, other.pk]).select_for_update(no_key=True)
    return list(pair.order_by("pk").values_list("pk", flat=True))


def announce(first: int, second: int) -> None:
    for user_id, other_id in ((first, second), (second, first)):
        if not has_blocked(user_id, other_id):
            push.notify(user_id, RelationFrame(type="relation", player=other_id))
            push.nudge(user_id)


def _pairs(user_ids: Collection[int]) -> QuerySet[Friendship]:
    """A suspended player is out of sight until the suspension ends."""
    pairs = Friendship.objects.filter(Q(first__in=user_ids) | Q(second__in=user_ids))
    return pairs.filter(first__is_active=True, second__is_active=True)


def _between(user: User, other: User) -> QuerySet[Friendship]:
    return Friendship.objects.filter(first=min(user.pk, other.pk), second=max(user.pk, other.pk))
