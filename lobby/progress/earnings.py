"""Say what a hand has just earned a player, for the line above its result sheet."""

from uuid import UUID

from django.utils.translation import gettext as _

from lobby.progress import rewards
from lobby.progress.models import PlayDay, Reward
from lobby.ratings.models import UncountedHand


def of(user_id: int, hand_id: UUID) -> list[str] | None:
    """None until the hand is counted. Its experience is known until the player's next hand is."""
    if UncountedHand.objects.filter(hand=hand_id, hand__participants__user=user_id).exists():
        return None
    latest = PlayDay.objects.filter(user=user_id).order_by("-day").values_list("last_hand", "last_gain")[:2]
    gain = dict(latest).get(hand_id)
    earned = [_("Experience +%(points)s") % {"points": gain}] if gain else []
    # The rarest news, as there is room for only one piece.
    words = {
        Reward.Kind.TITLE: _("New title: %(title)s"),
        Reward.Kind.ACHIEVEMENT: _("Achievement: %(title)s"),
        Reward.Kind.TASK: _("Task done: %(title)s"),
    }
    keys = dict(Reward.objects.filter(user=user_id, hand=hand_id).order_by("pk").values_list("kind", "key"))
    news = [
        text % {"title": rewards.name_of(kind, keys[kind])} for kind, text in words.items() if kind in keys
    ]
    return earned + news[:1]
