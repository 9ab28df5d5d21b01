"""How far each player has come with each puzzle."""

from django.conf import settings
from django.db import models


class PuzzleAttempt(models.Model):
    """One player's work on one puzzle. The position follows from `moves`, so it is not stored."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField()
    moves = models.JSONField(default=list)
    """The solver's right actions since the last fresh start."""
    revision = models.PositiveIntegerField(default=0)
    """Counts every change. A request names the one that it saw, so a repeat or an old tab does nothing."""
    hints_open = models.PositiveSmallIntegerField(default=0)
    """How many hints have been given for the move that is due."""
    hints = models.PositiveIntegerField(default=0)
    mistakes = models.PositiveIntegerField(default=0)
    """Like `hints`, counted only until the puzzle is first solved or given up."""
    solved_at = models.DateTimeField(null=True)
    given_up_at = models.DateTimeField(null=True)
    """When the answer was shown, if that was before it was found."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "kind", "number"), name="one_puzzle_attempt"),)

    def __str__(self) -> str:
        return f"{self.kind} puzzle {self.number}"

    @property
    def knows_answer(self) -> bool:
        return bool(self.solved_at or self.given_up_at)
