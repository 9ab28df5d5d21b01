"""What the hall keeps about a player for its staff."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _


class SignIn(models.Model):
    class Way(models.TextChoices):
        PAGE = "page", _("In a browser")
        API = "api", _("Through the API")
        LINK = "link", _("By a one-time link")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.DateTimeField(db_index=True)
    way = models.CharField(max_length=8, choices=Way)
    address = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"sign-in of player {self.user_id}"


class StaffNote(models.Model):
    """Not in the audit log, as it must go when the account does."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    text = models.TextField()

    def __str__(self) -> str:
        return f"note on player {self.user_id}"


class Renaming(models.Model):
    """The two names of an entry in the audit log. Not in the entry, as they must go when the account does."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    entry = models.OneToOneField("core.JournalEntry", models.PROTECT, related_name="+")
    old = models.TextField()
    new = models.TextField()

    def __str__(self) -> str:
        return f"renaming of player {self.user_id}"
