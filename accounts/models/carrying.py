"""The one-time link that carries an account to another browser."""

from django.conf import settings
from django.db import models


class CarryLink(models.Model):
    """An account's newest link. It stays once it is used, so that its page can say so."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    password_hash = models.CharField(max_length=64)
    """As a session has: the link ends with the password that it was made under."""
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"carry link of player {self.user_id}"
