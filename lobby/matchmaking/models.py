"""A player's place in the queue for a quick match."""

from django.conf import settings
from django.db import models


class Ticket(models.Model):
    """A player who is waiting for a quick match."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    game = models.CharField(max_length=32)
    tier = models.CharField(max_length=32)
    since = models.DateTimeField()
    until = models.DateTimeField(help_text="Past this, the player has gone, unless they ask again.")

    def __str__(self) -> str:
        return f"player {self.user_id} for {self.game} {self.tier}"
