"""The operator's announcements."""

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from bowang.core import clock, text


class Announcement(models.Model):
    """Plain text for the lobby, in as many of the hall's languages as its author can write."""

    zh_hans = models.TextField("简体中文", max_length=500, blank=True)
    zh_hant = models.TextField("繁體中文", max_length=500, blank=True)
    en = models.TextField("English", max_length=500, blank=True)
    starts_at = models.DateTimeField(_("Shown from"), default=clock.now)
    ends_at = models.DateTimeField(
        _("Shown until"), null=True, blank=True, help_text=_("Empty means no end.")
    )

    class Meta:
        verbose_name = _("announcement")
        verbose_name_plural = _("announcements")
        constraints = [
            models.CheckConstraint(
                name="announcements_say_something",
                condition=~Q(zh_hans="", zh_hant="", en=""),
                violation_error_message=_("Write it in at least one language."),
            ),
            models.CheckConstraint(
                name="announcements_end_after_starting",
                condition=Q(ends_at=None) | Q(ends_at__gte=F("starts_at")),
                violation_error_message=_("It cannot end before it starts."),
            ),
        ]

    def __str__(self) -> str:
        return (self.zh_hans or self.zh_hant or self.en)[:40]

    def clean(self) -> None:
        self.zh_hans, self.zh_hant, self.en = map(text.lines, (self.zh_hans, self.zh_hant, self.en))
        # Near the calendar's ends, a change of time zone overflows.
        times = {"starts_at": self.starts_at, "ends_at": self.ends_at}
        if odd := [name for name, time in times.items() if time and not 2000 <= time.year < 3000]:
            raise ValidationError(dict.fromkeys(odd, _("Check the year.")))
