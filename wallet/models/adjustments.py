"""The model of an adjustment that staff make to a player's beans or debt."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _


class Adjustment(models.Model):
    """Beans that staff give or take, or a debt that they forgive."""

    class Status(models.TextChoices):
        PROPOSED = "proposed", _("Awaiting a second approval")
        DONE = "done", _("Applied")
        DECLINED = "declined", _("Declined")

    key = models.UUIDField(unique=True, help_text="From the form, so that sending it twice adjusts once.")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("player")
    )
    beans = models.BigIntegerField(_("Beans"))
    is_write_off = models.BooleanField(_("Debt written off"), default=False)
    reason = models.CharField(_("Reason"), max_length=200)
    status = models.CharField(_("Status"), max_length=16, choices=Status)
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("Asked by")
    )
    approved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", verbose_name=_("Approved by")
    )
    created_at = models.DateTimeField(_("Created"))

    class Meta:
        verbose_name = _("adjustment")
        verbose_name_plural = _("adjustments")
        constraints = [
            models.CheckConstraint(name="adjustment_is_something", condition=~Q(beans=0)),
            models.CheckConstraint(name="adjustment_seconded", condition=~Q(asked_by=F("approved_by"))),
            models.CheckConstraint(
                name="no_adjusting_oneself", condition=~Q(user=F("asked_by")) & ~Q(user=F("approved_by"))
            ),
        ]

    def __str__(self) -> str:
        return f"#{self.user_id} {self.beans:+,}"
