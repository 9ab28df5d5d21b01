"""Each player's statistics and rating in a game, its changes, and the hands that wait to be counted."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from games.tables.models import HandRecord

BEST_FIRST = ["-grade", "-opponents", "-rating", "-wins", "user"]


class BaseStanding(models.Model):
    """An account's statistics and rating in one game."""

    class Grade(models.IntegerChoices):
        UNRATED = 0
        PROVISIONAL = 1
        ESTABLISHED = 2

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=32)
    hands = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    best = models.BigIntegerField(null=True, help_text="The most points won in one hand.")
    rated_hands = models.IntegerField(default=0)
    met = models.JSONField(default=list, help_text="Rated opponents' numbers, until there are enough.")
    opponents = models.SmallIntegerField(default=0, help_text="How many are in `met`.")
    grade = models.SmallIntegerField(choices=Grade, default=Grade.UNRATED)
    rating = models.FloatField()
    deviation = models.FloatField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"player {self.user_id} in {self.game}"

    @property
    def win_rate(self) -> float:
        return self.wins / self.hands if self.hands else 0

    @property
    def shown_rating(self) -> int | None:
        return round(self.rating) if self.rated_hands else None

    @property
    def provisional(self) -> bool:
        return self.grade != self.Grade.ESTABLISHED


class Standing(BaseStanding):
    """A person's. It lies untouched while staff have the account marked as a bot's."""

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_standing_a_game", fields=["user", "game"]),
            models.CheckConstraint(name="no_more_wins_than_hands", condition=Q(wins__lte=F("hands"))),
        ]
        indexes = [models.Index(name="leaderboard", fields=["game", *BEST_FIRST])]


class BotStanding(BaseStanding):
    """A bot account's, with its rating on the bots' ladder. Its opponents are not counted."""

    class Meta:
        constraints = [models.UniqueConstraint(name="one_bot_standing_a_game", fields=["user", "game"])]


class RatingChange(models.Model):
    """What one rated hand or match did to a player's rating."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=32)
    at = models.DateTimeField()
    before = models.FloatField()
    after = models.FloatField()

    class Meta:
        indexes = [models.Index(name="rating_changes", fields=["user", "game", "id"])]

    def __str__(self) -> str:
        return f"player {self.user_id} in {self.game} at {self.at}"


class UncountedHand(models.Model):
    """Commits with the end of a hand, and is deleted by the transaction that counts it."""

    hand = models.OneToOneField(HandRecord, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"hand {self.hand_id}"
