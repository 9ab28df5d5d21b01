"""Friendships, blocks, direct messages and who is connected."""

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

    @property
    def asked(self) -> User:
        return self.second if self.asker_id == self.first_id else self.first


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_block_a_pair", fields=["blocker", "blocked"])]

    def __str__(self) -> str:
        return f"player {self.blocker_id} blocks {self.blocked_id}"


class DirectMessage(models.Model):
    LONGEST = 300

    sender = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    recipient = models.ForeignKey(User, models.CASCADE, related_name="+")
    text = models.CharField(max_length=LONGEST)
    sent_at = models.DateTimeField()
    is_read = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(name="conversation", fields=["sender", "recipient", "id"]),
            models.Index(name="unread", fields=["recipient", "sender"], condition=Q(is_read=False)),
        ]

    def __str__(self) -> str:
        return f"player {self.sender_id} to {self.recipient_id}"


class Connection(models.Model):
    """A node holds a socket of this player's. It counts only while that node's lease does."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    node = models.CharField(max_length=32, db_index=True)
    is_hidden = models.BooleanField(db_default=False, help_text="All their pages there are out of sight.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_connection_a_node", fields=["user", "node"])]

    def __str__(self) -> str:
        return f"player {self.user_id} on {self.node}"
