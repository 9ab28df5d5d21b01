"""A player's report of another."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.tables.models import HandRecord, Head


class Report(models.Model):
    """One player's complaint about another, for the staff."""

    class Reason(models.TextChoices):
        COLLUSION = "collusion", _("Collusion")
        ABUSE = "abuse", _("Abuse")
        STALLING = "stalling", _("Stalling")
        NAME = "name", _("Offensive nickname")
        PROGRAM = "program", _("A program posing as a person")

    class State(models.TextChoices):
        OPEN = "open", pgettext_lazy("report", "Open")
        CLOSED = "closed", pgettext_lazy("report", "Closed")

    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    reported = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    nickname = models.CharField(max_length=16, help_text="The reported player's, at the time.")
    reason = models.CharField(_("Reason"), max_length=16, choices=Reason)
    note = models.TextField(_("Note"), blank=True)
    table = models.ForeignKey(Head, models.PROTECT, null=True, blank=True, related_name="+")
    hand = models.ForeignKey(HandRecord, models.PROTECT, null=True, blank=True, related_name="+")
    chat = models.JSONField(default=list, blank=True, help_text="What the reported player typed there.")
    created_at = models.DateTimeField(_("Time"))
    state = models.CharField(_("Status"), max_length=8, choices=State, default=State.OPEN)
    closed_at = models.DateTimeField(null=True, blank=True)
    closed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    resolution = models.TextField(_("Resolution"), blank=True)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        constraints = [
            models.UniqueConstraint(
                name="one_open_report_a_table",
                fields=["reporter", "reported", "reason", "table"],
                condition=Q(state="open"),
            ),
            models.UniqueConstraint(
                name="one_open_report_elsewhere",
                fields=["reporter", "reported", "reason"],
                condition=Q(state="open", table=None),
            ),
            models.CheckConstraint(name="no_reporting_oneself", condition=~Q(reporter=F("reported"))),
            models.CheckConstraint(
                name="closed_reports_say_when",
                condition=Q(state="open", closed_at=None) | Q(state="closed", closed_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"#{self.pk} {self.get_reason_display()}"
