"""Players' experience, what they did each day, what they have earned, and the operator's changes to that."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.tables.models import HandRecord


class Experience(models.Model):
    """A player's, in one family of games."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    family = models.CharField(max_length=32)
    points = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_experience_a_family", fields=["user", "family"])]

    def __str__(self) -> str:
        return f"player {self.user_id} in {self.family}"


class PlayDay(models.Model):
    """What a player did on one day of the hall's."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField(db_index=True)
    experience = models.IntegerField(default=0)
    counts = models.JSONField(default=dict, help_text="Of hands, wins, puzzles and each family's hands.")
    last_hand = models.UUIDField(null=True, help_text="The latest that earned experience.")
    last_gain = models.IntegerField(default=0, help_text="What that hand earned.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_row_a_day", fields=["user", "day"])]

    def __str__(self) -> str:
        return f"player {self.user_id} on {self.day}"


class Reward(models.Model):
    """A task done, an achievement or a title. Its beans wait until the player collects them."""

    class Kind(models.TextChoices):
        """Each is a `Cause` in the ledger too."""

        TASK = "task"
        ACHIEVEMENT = "achievement"
        TITLE = "title"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    key = models.CharField(max_length=64, help_text="DAY:TASK, a feat's id, or FAMILY:RANK.")
    hand = models.ForeignKey(HandRecord, models.SET_NULL, null=True, related_name="+")
    beans = models.PositiveIntegerField()
    earned_on = models.DateField()
    collected_on = models.DateField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="each_reward_once", fields=["user", "kind", "key"])]
        indexes = [models.Index(name="uncollected", fields=["user"], condition=Q(collected_on=None))]

    def __str__(self) -> str:
        return f"{self.kind} {self.key} of player {self.user_id}"


class RewardSetting(models.Model):
    """How the operator has changed a task, an achievement or the titles' beans. Most have no row."""

    key = models.CharField(max_length=64, primary_key=True)
    offered = models.BooleanField()
    beans = models.PositiveIntegerField(_("Beans"))

    class Meta:
        verbose_name = verbose_name_plural = _("tasks and achievements")

    def __str__(self) -> str:
        return self.key
