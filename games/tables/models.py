from django.conf import settings
from django.db import models
from django.db.models import Q


class Head(models.Model):
    """Where a table's log ends. Moving `position` from the expected value is the table's only lock."""

    id = models.UUIDField(primary_key=True)
    game = models.CharField(max_length=32)
    kind = models.CharField(max_length=16)
    position = models.IntegerField(default=0)
    deadline = models.BigIntegerField(null=True, help_text="Milliseconds since 1970.")
    snapshot = models.JSONField(help_text="The table as it opened, or as its last hand left it.")
    is_open = models.BooleanField(default=True)

    class Meta:
        indexes = [models.Index(fields=["deadline"], name="due", condition=Q(deadline__isnull=False))]

    def __str__(self) -> str:
        return f"{self.game} table {self.id}"


class LogRow(models.Model):
    pk = models.CompositePrimaryKey("table", "position")
    table = models.ForeignKey(Head, models.CASCADE, related_name="+", db_index=False)
    position = models.IntegerField()
    at = models.BigIntegerField()
    change = models.JSONField()

    def __str__(self) -> str:
        return f"row {self.position} of {self.table_id}"


class SeatClaim(models.Model):
    """One seat a player: the primary key sees to it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    table = models.ForeignKey(Head, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"player {self.user_id} at {self.table_id}"


class HandRecord(models.Model):
    """A finished hand keeps its events, so showing it never runs the rules again."""

    class Status(models.TextChoices):
        OPEN = "open"
        UNSETTLED = "unsettled"
        SETTLED = "settled"
        VOID = "void"

    id = models.UUIDField(primary_key=True)
    table = models.ForeignKey(Head, models.PROTECT, related_name="+")
    game = models.CharField(max_length=32)
    rules_version = models.IntegerField()
    chance_version = models.IntegerField()
    terms = models.JSONField()
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    events = models.JSONField(default=list)
    views = models.JSONField(default=list, help_text="Each seat's last view, and then a spectator's.")
    result = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["ended_at"], name="unsettled", condition=Q(status="unsettled"))]

    def __str__(self) -> str:
        return f"hand {self.id}"

    @property
    def reference(self) -> str:
        """How the ledger names this hand."""
        return f"hand:{self.id}"


class Participant(models.Model):
    hand = models.ForeignKey(HandRecord, models.CASCADE, related_name="participants")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    seat = models.SmallIntegerField()
    stake = models.BigIntegerField(default=0)
    beans = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.hand_id}"


class WatchPass(models.Model):
    """This player came with the room's code, so needs no friend at the table in order to watch."""

    table = models.ForeignKey(Head, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_pass_a_table", fields=["table", "user"])]

    def __str__(self) -> str:
        return f"player {self.user_id} may watch {self.table_id}"


class Remark(models.Model):
    """Free text said at a table. It is kept a while so that a report can quote it."""

    table = models.ForeignKey(Head, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField()
    said_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"player {self.user_id} at {self.table_id}"
