"""A result that a player has yet to see."""

from django.conf import settings
from django.db import models

from games.tables.models import Participant


class MissedHand(models.Model):
    """A hand that ended without this player. The row lasts until they say that they have seen its result."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    part = models.OneToOneField(Participant, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"participant {self.part_id}"
