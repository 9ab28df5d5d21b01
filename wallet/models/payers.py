"""The models of what players declare about their own paying: their age, limits and breaks."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class Payer(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    declared_adult_at = models.DateTimeField(null=True)
    excluded_since = models.DateTimeField(null=True)
    excluded_until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"payer {self.user_id}"


class OwnLimit(models.Model):
    """In minor units of the hall's currency. Null is no limit but the hall's."""

    class Period(models.TextChoices):
        DAY = "day", _("Today")
        MONTH = "month", _("This month")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    period = models.CharField(max_length=8, choices=Period)
    amount = models.PositiveIntegerField(null=True)
    raised_to = models.PositiveIntegerField(null=True)
    raised_at = models.DateTimeField(null=True, help_text="When `raised_to` takes the place of `amount`.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_limit_a_period", fields=["user", "period"])]

    def __str__(self) -> str:
        return f"{self.period} limit of {self.user_id}"
