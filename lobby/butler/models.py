"""A player's settings for the butler, and their support tickets."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.tables.models import HandRecord, Head
from wallet.models import Order


class ButlerNote(models.Model):
    """What a player has told their butler."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    minutes_a_day = models.PositiveSmallIntegerField(null=True)
    dismissed = models.JSONField(default=list, help_text="The keys of reminders.")
    dismissed_on = models.DateField(null=True)

    def __str__(self) -> str:
        return f"butler of player {self.user_id}"


class Enquiry(models.Model):
    """What people call a ticket. Our `Ticket` is a place in the queue for a match."""

    class State(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("ticket", "Waiting for staff")
        ANSWERED = "answered", pgettext_lazy("ticket", "Answered")
        CLOSED = "closed", pgettext_lazy("ticket", "Closed")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    state = models.CharField(_("Status"), max_length=8, choices=State, default=State.WAITING)
    is_unread = models.BooleanField(default=False, help_text="By the player.")
    page = models.CharField(_("Asked on"), max_length=200, blank=True)
    table = models.ForeignKey(Head, models.SET_NULL, null=True, related_name="+")
    hand = models.ForeignKey(HandRecord, models.SET_NULL, null=True, related_name="+")
    order = models.ForeignKey(Order, models.SET_NULL, null=True, related_name="+")
    said = models.TextField(blank=True, help_text="By the butler. Empty if it was about a hand in play.")
    created_at = models.DateTimeField(_("Created"))
    changed_at = models.DateTimeField(_("Last message"))

    class Meta:
        verbose_name = _("ticket")
        verbose_name_plural = _("tickets")
        indexes = [models.Index(fields=["changed_at"], name="tickets_waiting", condition=Q(state="waiting"))]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} #{self.pk}"


class EnquiryMessage(models.Model):
    enquiry = models.ForeignKey(Enquiry, models.CASCADE, related_name="messages")
    staff = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    text = models.TextField()
    sent_at = models.DateTimeField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"message in ticket {self.enquiry_id}"

    @property
    def is_from_staff(self) -> bool:
        return self.staff_id is not None
