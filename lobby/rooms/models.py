"""A private room's code and password, and a player's own presets."""

from django.db import models

from accounts.models import User
from games.tables.models import Head


class Room(models.Model):
    """The code that leads to a private table. It is free again once that table has closed."""

    code = models.CharField(max_length=6, primary_key=True)
    table = models.OneToOneField(Head, models.CASCADE, related_name="+")
    password = models.CharField(max_length=128, blank=True, help_text="Hashed; empty for none.")

    def __str__(self) -> str:
        return self.code


class RoomPreset(models.Model):
    """A game and a room's settings, which a player has saved. It never holds a password."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=24)
    game = models.CharField(max_length=32)
    settings = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_preset_a_name", fields=["user", "game", "name"])]

    def __str__(self) -> str:
        return self.name
