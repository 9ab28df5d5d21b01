"""Direct messages between friends."""

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from accounts import friends
from accounts.models import DirectMessage, User
from accounts.payloads import Message, MessageFrame
from bowang.core import clock
from bowang.core.db import sql
from bowang.core.errors import Refusal
from bowang.core.limits import Limit
from bowang.core.realtime import push
from bowang.core.text import one_line

_COOLDOWN = Limit("message", most=8, seconds=10)
_HOURLY = Limit("message-hour", most=400, seconds=3600)


def between(user: User, friend: User) -> QuerySet[DirectMessage]:
    return DirectMessage.objects.filter(Q(sender=user, recipient=friend) | Q(sender=friend, recipient=user))


def unread(user_id: int) -> dict[int, int]:
    """How many, by sender."""
    if not sql.exists(DirectMessage, recipient=user_id, is_read=False):
        return {}
    waiting = DirectMessage.objects.filter(recipient=user_id, is_read=False, sender__is_active=True)
    return dict(waiting.values_list("sender").annotate(Count("pk")))


def send(*, user: User, friend: User, text: str) -> DirectMessage:
    if user.is_muted:
        raise Refusal("muted", _("You have been muted, and cannot send messages for now."), status=403)
    # Normalising can lengthen a text, so it is measured before and after.
    if len(text) > DirectMessage.LONGEST or not 0 < len(text := one_line(text)) <= DirectMessage.LONGEST:
        problem = _("A message is 1 to %(most)d characters.") % {"most": DirectMessage.LONGEST}
        raise Refusal("bad_message", problem)
    _COOLDOWN.spend(user.pk)
    _HOURLY.spend(user.pk)
    with transaction.atomic():
        pair = friends.lock(user, friend)
        friends.require(user, friend)
        message = DirectMessage.objects.create(sender=user, recipient=friend, text=text, sent_at=clock.now())
        frame: MessageFrame = {"type": "message", **describe(message)}
        for user_id in pair:
            push.notify(user_id, frame)
        push.nudge(friend.pk)
    return message


def mark_read(*, user: User, friend: User, up_to: int) -> None:
    """Only as far as the reader has seen: another message may be on its way."""
    seen = DirectMessage.objects.filter(sender=friend, recipient=user, pk__lte=up_to, is_read=False)
    if seen.update(is_read=True):
        push.nudge(user.pk)


def describe(message: DirectMessage) -> Message:
    return {
        "id": message.pk,
        "sender": message.sender_id,
        "recipient": message.recipient_id,
        "text": message.text,
        "sent_at": message.sent_at.isoformat(),
    }
