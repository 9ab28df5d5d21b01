"""Export and erase a player's friendships, blocks, messages and invitations."""

from django.db import transaction
from django.db.models import Q

from accounts import conversations, friends
from accounts.models import Block, Connection, DirectMessage, Friendship, User
from games.rules.contract import Json
from lobby.social import invitations
from lobby.social.models import Invitation


def export(user: User) -> Json:
    """Nothing that the player could not see in the hall, such as who has blocked them."""
    pairs = Friendship.objects.filter(Q(first=user) | Q(second=user)).select_related("first", "second")
    others = [pair.second if pair.first_id == user.pk else pair.first for pair in pairs.order_by("pk")]
    messages = DirectMessage.objects.filter(Q(sender=user) | Q(recipient=user)).order_by("pk")
    return {
        "friends": [
            _named(each.player) | {"relation": each.relation}
            for each in friends.with_relations(user, others)
            if each.relation != "blocked"
        ],
        "blocks": [_named(each.blocked) for each in friends.blocks(user).order_by("pk")],
        "messages": [conversations.describe(each) for each in messages.iterator()],
        "invitations": [invitations.describe(each) for each in invitations.standing(user.pk)],
    }


@transaction.atomic
def erase(user: User) -> None:
    """Both sides of each conversation go."""
    pairs = Friendship.objects.filter(Q(first=user) | Q(second=user))
    for first, second in pairs.values_list("first", "second"):
        friends.announce(first, second)
    pairs.delete()
    Block.objects.filter(Q(blocker=user) | Q(blocked=user)).delete()
    DirectMessage.objects.filter(Q(sender=user) | Q(recipient=user)).delete()
    Invitation.objects.filter(Q(sender=user) | Q(recipient=user)).delete()
    Connection.objects.filter(user=user).delete()


def _named(player: User) -> Json:
    return {"id": player.pk, "nickname": player.nickname}


EXPORTERS = {"people": export}
ERASERS = [erase]
