"""New secret codes that their owner has yet to save."""

from django.conf import settings
from django.db import models


class UnsavedSecret(models.Model):
    """Codes that have been made, and that whoever asked for them has not yet said are saved."""

    class Kind(models.TextChoices):
        RECOVERY_CODE = "recovery_code"
        BACKUP_CODES = "backup_codes"
        TOP_UP_CODES = "top_up_codes"
        BOT_TOKEN = "bot_token"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    subject = models.BigIntegerField(help_text="The account that the codes open, or their batch.")
    sealed = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_secret_a_subject", fields=["kind", "subject"])]

    def __str__(self) -> str:
        return f"{self.kind} of {self.subject}"
