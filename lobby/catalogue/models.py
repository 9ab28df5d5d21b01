"""A player's favourite games."""

from django.conf import settings
from django.db import models


class Favourite(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_star_a_game", fields=["user", "game"])]

    def __str__(self) -> str:
        return self.game
