from django.db import models
from django.db.models import F, Q

from accounts.models.users import User


class Friendship(models.Model):
    """One row a pair, lower id first, so that crossed requests meet in it."""

    first = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    second = models.ForeignKey(User, models.CASCADE, related_name="+")
    asker = models.ForeignKey(User, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_friendship_a_pair", fields=["first", "second"]),
            models.CheckConstraint(name="lower_id_first", condition=Q(first__lt=F("second"))),
        ]

    def __str__(self) -> str:
        return f"players {self.first_id} and {self.second_id}"


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_block_a_pair", fields=["blocker", "blocked"])]

    def __str__(self) -> str:
        return f"player {self.blocker_id} blocks {self.blocked_id}"
