"""A browser's subscription to notifications, and what it has been told lately."""

from django.conf import settings
from django.db import models


class Kind(models.TextChoices):
    INVITATION = "invitation"
    MESSAGE = "message"
    ROUND = "round"
    HAND = "hand"


class PushSubscription(models.Model):
    """It belongs to one sign-in, a session or a token, and ends with it."""

    LONGEST_ENDPOINT = 2000

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    session = models.CharField(max_length=40, blank=True)
    token = models.CharField(max_length=128, blank=True, help_text="Its digest.")
    password_mark = models.CharField(max_length=64, help_text="Changes with the password and the secret key.")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    hall = models.CharField(max_length=300, help_text="The hall's address, as this browser knows it.")
    language = models.CharField(max_length=8)
    switched_off = models.JSONField(default=list, help_text="Kinds.")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_push_a_sign_in", fields=["session", "token"])]

    def __str__(self) -> str:
        return f"subscription {self.pk} of player {self.user_id}"


class PushedNotice(models.Model):
    """Written before a notice is sent, so that two workers never both send it."""

    subscription = models.ForeignKey(PushSubscription, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=80)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_push_a_notice", fields=["subscription", "key"])]

    def __str__(self) -> str:
        return f"{self.key} to subscription {self.subscription_id}"
