"""The models of top-up codes and their batches."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from bowang.core import clock
from wallet.models.orders import Order


class CodeBatch(models.Model):
    class Status(models.TextChoices):
        PROPOSED = "proposed", _("Awaiting a second approval")
        ISSUED = "issued", _("Issued")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    label = models.CharField(_("Name"), max_length=32, unique=True)
    beans = models.PositiveIntegerField(_("Beans for each code"))
    price = models.PositiveIntegerField(_("Face price"), help_text="Nothing for a gift.")
    currency = models.CharField(_("Currency"), max_length=3)
    count = models.PositiveIntegerField(_("Number of codes"))
    status = models.CharField(_("Status"), max_length=16, choices=Status)
    issued_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("Issued by")
    )
    approved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", verbose_name=_("Approved by")
    )
    created_at = models.DateTimeField(_("Created"))
    expires_at = models.DateTimeField(_("Expires"))

    class Meta:
        verbose_name = _("batch of top-up codes")
        verbose_name_plural = _("top-up codes")
        constraints = [
            models.CheckConstraint(name="batch_is_something", condition=Q(beans__gt=0, count__gt=0)),
            models.CheckConstraint(
                name="batch_approved_by_another", condition=~Q(issued_by=F("approved_by"))
            ),
        ]

    def __str__(self) -> str:
        return self.label

    @classmethod
    def live(cls) -> "models.QuerySet[CodeBatch]":
        return cls.objects.filter(status=cls.Status.ISSUED, expires_at__gt=clock.now())


class Code(models.Model):
    batch = models.ForeignKey(CodeBatch, models.PROTECT, related_name="codes")
    digest = models.CharField(max_length=64, unique=True)
    order = models.OneToOneField(Order, models.PROTECT, null=True, related_name="+")

    def __str__(self) -> str:
        """Its order's transaction id, by which the database too refuses a second use."""
        return f"code-{self.batch_id}-{self.pk}"
