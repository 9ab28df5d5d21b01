"""A private room's code and password."""

from django.db import models

from games.tables.models import Head


class Room(models.Model):
    """The code that leads to a private table. It is free again once that table has closed."""

    code = models.CharField(max_length=6, primary_key=True)
    table = models.OneToOneField(Head, models.CASCADE, related_name="+")
    password = models.CharField(max_length=128, blank=True, help_text="Hashed; empty for none.")

    def __str__(self) -> str:
        return self.code
