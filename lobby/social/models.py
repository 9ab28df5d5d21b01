"""An invitation to a friend's room."""

from django.db import models

from accounts.models import User
from lobby.rooms.models import Room


class Invitation(models.Model):
    """An answer deletes it. Whether it still stands is for `invitations.standing` to say."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    sender = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    recipient = models.ForeignKey(User, models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    class Meta:
        # A sender sits in one room at a time.
        constraints = [models.UniqueConstraint(name="one_invitation_a_pair", fields=["sender", "recipient"])]

    def __str__(self) -> str:
        return f"player {self.sender_id} invites {self.recipient_id}"
