"""The ledger's models: accounts, transfers and their entries. Only `wallet.ledger` writes them."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _


class Cause(models.TextChoices):
    WELCOME = "welcome", _("Welcome gift")
    CHECK_IN = "check_in", _("Daily check-in")
    RELIEF = "relief", _("Relief")
    TASK = "task", _("Daily task")
    ACHIEVEMENT = "achievement", _("Achievement")
    TITLE = "title", _("New title")
    BOTS = "bots", _("Bots' result for a day")
    RECHARGE = "recharge", _("Recharge")
    REFUND = "refund", _("Refund")
    REFUND_FAILED = "refund_failed", _("Returned, as the payment stands")
    CHARGEBACK = "chargeback", _("Payment reversed")
    ADJUSTMENT = "adjustment", _("Adjusted by staff")
    STAKE = "stake", _("Held for a hand")
    HAND = "hand", _("Hand played")
    VOID = "void", _("Hand voided")
    MATCH = "match", _("Match played")
    MATCH_VOID = "match_void", _("Match called off")
    CLOSED = "closed", _("Account deleted")


class Account(models.Model):
    """A player's beans, or one of the hall's own accounts. Its figures are the sums of its entries."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=32, unique=True, null=True, blank=True)
    free = models.BigIntegerField(default=0)
    held = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="account_has_one_owner", condition=Q(user__isnull=True) ^ Q(name__isnull=True)
            ),
            models.CheckConstraint(
                name="no_negative_player_balance",
                condition=Q(user__isnull=True) | Q(free__gte=0, held__gte=0),
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"player {self.user_id}"


class Transfer(models.Model):
    """Entries that sum to zero. Its key makes a repeat do nothing."""

    key = models.CharField(max_length=100, unique=True)
    cause = models.CharField(max_length=16, choices=Cause)
    reference = models.CharField(
        max_length=100, blank=True, help_text="A URL name, a colon and its argument."
    )
    at = models.DateTimeField(db_index=True)

    append_only = True

    def __str__(self) -> str:
        return self.key


class Entry(models.Model):
    transfer = models.ForeignKey(Transfer, models.PROTECT, related_name="entries")
    account = models.ForeignKey(Account, models.PROTECT, related_name="entries", db_index=False)
    free = models.BigIntegerField()
    held = models.BigIntegerField()
    total_after = models.BigIntegerField()

    append_only = True

    class Meta:
        indexes = [models.Index(fields=["account", "id"], name="statement")]

    def __str__(self) -> str:
        return f"{self.amount:+} in {self.transfer_id}"

    @property
    def amount(self) -> int:
        return self.free + self.held


class Grant(models.Model):
    """One gift of free beans, kept to count them by account and by address."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    cause = models.CharField(max_length=16, choices=Cause)
    day = models.DateField()
    address = models.CharField(max_length=64)

    class Meta:
        indexes = [
            models.Index(fields=["address", "day"], name="grants_by_address"),
            models.Index(fields=["user", "cause", "day"], name="grants_by_player"),
        ]

    def __str__(self) -> str:
        return f"{self.cause} on {self.day}"
