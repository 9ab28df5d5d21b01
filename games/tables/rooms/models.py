from django.conf import settings
from django.db import models
from django.db.models import Q

from games.tables.models import HandRecord, Head


class ScoreCard(models.Model):
    """The points of one run of hands in a room. It outlives the room and its code."""

    id = models.UUIDField(primary_key=True)
    table = models.ForeignKey(Head, models.PROTECT, related_name="+")
    game = models.CharField(max_length=32)
    name = models.TextField(blank=True)
    hands = models.IntegerField(null=True, help_text="How many were to be played.")
    played = models.IntegerField()
    ending = models.CharField(max_length=16, blank=True, help_text="Empty while it is running.")
    started_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"score card {self.id}"


class ScoreRow(models.Model):
    """One player's total, or that of the bots who have sat in one seat."""

    card = models.ForeignKey(ScoreCard, models.CASCADE, related_name="rows")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    bot_seat = models.SmallIntegerField(null=True)
    points = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["card", "user"], name="one_row_a_player"),
            models.UniqueConstraint(fields=["card", "bot_seat"], name="one_row_a_bot"),
            models.CheckConstraint(
                condition=Q(user__isnull=True, bot_seat__isnull=False)
                | Q(user__isnull=False, bot_seat__isnull=True),
                name="row_of_player_or_bot",
            ),
        ]

    def __str__(self) -> str:
        return f"row {self.pk} of {self.card_id}"


class ScoredHand(models.Model):
    card = models.ForeignKey(ScoreCard, models.CASCADE, related_name="scored")
    hand = models.OneToOneField(HandRecord, models.CASCADE, related_name="+")
    number = models.IntegerField()
    points = models.JSONField(help_text="By the id of the card's row, for those who were dealt in.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["card", "number"], name="one_hand_a_number")]

    def __str__(self) -> str:
        return f"hand {self.number} of {self.card_id}"
