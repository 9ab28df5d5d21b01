"""What this package adds to a player's data export, and erases with their account."""

from accounts.models import User
from lobby.progress.models import Experience, PlayDay, Reward


def _export(user: User) -> dict[str, object]:
    rewards = Reward.objects.filter(user=user).order_by("pk")
    days = PlayDay.objects.filter(user=user).order_by("day")
    return {
        "experience": dict(Experience.objects.filter(user=user).values_list("family", "points")),
        "days": days.values("day", "experience", "counts").iterator(),
        "rewards": rewards.values("kind", "key", "hand", "beans", "earned_on", "collected_on").iterator(),
    }


def _erase(user: User) -> None:
    for model in (Experience, PlayDay, Reward):
        model.objects.filter(user=user).delete()


EXPORTERS = {"progress": _export}
ERASERS = [_erase]
