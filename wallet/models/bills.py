"""The models of reconciliation: mismatches, and the daily bills that the hall fetches."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Sighting(models.Model):
    """An order or refund of the hall's that was in a provider's bill.

    One that was paid before midnight and credited after it is then not missed in the next day's bill.
    """

    number = models.CharField(max_length=160, unique=True)
    refund = models.CharField(max_length=128, blank=True, help_text="A refund's number in the bill.")
    day = models.DateField()

    def __str__(self) -> str:
        return self.number


class BillDay(models.Model):
    """A day whose bill the hall fetches from a provider."""

    channel = models.CharField(max_length=16)
    day = models.DateField()
    is_reconciled = models.BooleanField(default=False, help_text="With the fetched bill or an uploaded one.")
    trouble = models.CharField(max_length=200, blank=True, help_text="Why the last try failed.")
    due_at = models.DateTimeField(null=True, help_text="When to fetch it. Null once that is done.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_bill_a_day", fields=["channel", "day"])]

    def __str__(self) -> str:
        return f"{self.channel} {self.day}"


class Mismatch(models.Model):
    """Where the hall's books and a provider's disagree. It changes nothing until staff act."""

    class Kind(models.TextChoices):
        MISSING_HERE = "missing_here", _("Missing here")
        MISSING_THERE = "missing_there", _("Missing at the provider")
        AMOUNT = "amount", _("Different amount")
        MERCHANT = "merchant", _("Another merchant's")
        TWICE = "twice", _("Paid twice")
        TAKEN_BACK = "taken_back", _("Paid, but its beans were taken back")
        DELETED = "deleted", _("Paid after the account was deleted")

    channel = models.CharField(_("Channel"), max_length=16)
    kind = models.CharField(_("Kind"), max_length=16, choices=Kind)
    order_number = models.CharField(_("Order number"), max_length=128)
    transaction = models.CharField(_("Provider's transaction"), max_length=128, blank=True)
    theirs = models.JSONField(default=dict, help_text="The provider's `Payment`, if it has one.")
    found_at = models.DateTimeField(_("Found"))
    closed_at = models.DateTimeField(_("Closed"), null=True)
    resolution = models.CharField(_("Resolution"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("mismatch")
        verbose_name_plural = _("mismatches")
        constraints = [
            models.UniqueConstraint(
                name="one_mismatch", fields=["channel", "kind", "order_number", "transaction"]
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.order_number}"
