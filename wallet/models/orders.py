"""The models of recharge: packs, orders and refunds. Money is in minor units."""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from bowang.core import money


class Pack(models.Model):
    name = models.CharField(_("Name"), max_length=32)
    beans = models.PositiveIntegerField(_("Beans"))
    price = models.PositiveIntegerField(_("Price"))
    currency = models.CharField(_("Currency"), max_length=3, choices=money.CURRENCIES, default="CNY")
    on_sale = models.BooleanField(_("On sale"), default=True)

    class Meta:
        verbose_name = _("pack")
        verbose_name_plural = _("packs")
        ordering = ["price"]
        constraints = [
            models.CheckConstraint(name="pack_is_something", condition=Q(beans__gt=0, price__gt=0))
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def offer(self) -> str:
        """Its terms as they are now, so that nobody orders on terms that they were not shown."""
        return f"{self.pk}-{self.beans}-{self.price}-{self.currency}"


class Order(models.Model):
    """It copies its pack, so that later changes to the pack leave it alone."""

    class Status(models.TextChoices):
        PENDING = "pending", _("Awaiting payment")
        PAID = "paid", _("Paid")
        EXPIRED = "expired", _("Expired")
        CANCELLED = "cancelled", _("Cancelled")
        FAILED = "failed", _("Not paid")

    number = models.CharField(_("Order number"), max_length=32, unique=True)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", verbose_name=_("player")
    )
    channel = models.CharField(_("Channel"), max_length=16)
    merchant = models.CharField(_("Merchant"), max_length=128, blank=True)
    pack = models.CharField(_("pack"), max_length=32)
    beans = models.PositiveIntegerField(_("Beans"))
    price = models.PositiveIntegerField(_("Price"))
    currency = models.CharField(_("Currency"), max_length=3)
    status = models.CharField(_("Status"), max_length=16, choices=Status, default=Status.PENDING)
    note = models.CharField(_("Note"), max_length=200, blank=True, help_text="Why it failed, for the player.")
    payer_note = models.CharField(_("Payer's reference"), max_length=100, blank=True)
    is_claimed = models.BooleanField(default=False, help_text="The player says that the transfer is made.")
    is_clearing = models.BooleanField(default=False, help_text="Paid by a means that takes days to confirm.")
    refusal = models.CharField(_("The provider's answer"), max_length=200, blank=True)
    approved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", verbose_name=_("Approved by")
    )
    seconded_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        related_name="+",
        verbose_name=_("Second approval"),
    )
    checkout = models.JSONField(default=dict, help_text="What the provider gave the player to pay with.")
    transaction = models.CharField(_("Provider's transaction"), max_length=128, blank=True)
    returned = models.PositiveIntegerField(_("Refunded"), default=0, help_text="With refunds under way.")
    created_at = models.DateTimeField(_("Created"))
    expires_at = models.DateTimeField(_("Expires"))
    paid_at = models.DateTimeField(_("Paid at"), null=True, db_index=True)
    """By the provider's clock, where it says."""
    credited_at = models.DateTimeField(_("Credited at"), null=True)
    due_at = models.DateTimeField(null=True, help_text="When to poll or expire it.")

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        indexes = [models.Index(fields=["due_at"], name="orders_due", condition=Q(due_at__isnull=False))]
        constraints = [
            models.UniqueConstraint(
                name="one_order_a_transaction",
                fields=["channel", "transaction"],
                condition=~Q(transaction=""),
            ),
            models.CheckConstraint(name="refunds_within_payment", condition=Q(returned__lte=F("price"))),
            models.CheckConstraint(name="seconded_by_another", condition=~Q(approved_by=F("seconded_by"))),
        ]

    def __str__(self) -> str:
        return self.number

    @property
    def reference(self) -> str:
        """How the ledger names this order."""
        return f"order:{self.number}"


class Refund(models.Model):
    """Money that goes back: at the wish of staff, or taken at the provider."""

    class Status(models.TextChoices):
        PROPOSED = "proposed", _("Awaiting a second approval")
        PENDING = "pending", _("Refund under way")
        DONE = "done", _("Refunded")
        FAILED = "failed", _("Refund failed")
        DECLINED = "declined", _("Declined")

    number = models.CharField(_("Refund number"), max_length=160, unique=True)
    order = models.ForeignKey(Order, models.PROTECT, related_name="refunds", verbose_name=_("order"))
    is_chargeback = models.BooleanField(_("Taken back at the provider"), default=False)
    amount = models.PositiveIntegerField(_("Amount"))
    beans = models.PositiveIntegerField(_("Beans"))
    status = models.CharField(_("Status"), max_length=16, choices=Status)
    reason = models.CharField(_("Reason"), max_length=200, blank=True)
    asked_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", verbose_name=_("Asked by")
    )
    approved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", verbose_name=_("Approved by")
    )
    cause = models.CharField(_("The provider's answer"), max_length=200, blank=True)
    needs_attention = models.BooleanField(_("Needs attention"), default=False)
    created_at = models.DateTimeField(_("Created"))
    made_at = models.DateTimeField(null=True, help_text="When the provider made it, as its bill will say.")
    due_at = models.DateTimeField(null=True, help_text="When to ask the provider.")

    class Meta:
        verbose_name = _("refund")
        verbose_name_plural = _("refunds")
        indexes = [models.Index(fields=["due_at"], name="refunds_due", condition=Q(due_at__isnull=False))]
        constraints = [
            models.CheckConstraint(name="second_pair_of_eyes", condition=~Q(asked_by=F("approved_by")))
        ]

    def __str__(self) -> str:
        return self.number

    @property
    def is_for_break(self) -> bool:
        """The hall itself gives back a payment that was made during the player's break."""
        return not (self.is_chargeback or self.asked_by_id)

    @property
    def standing(self) -> StrOrPromise:
        """A chargeback that has failed is good news, such as a dispute that the hall won."""
        if not self.is_chargeback:
            return self.get_status_display()
        return _("Reversal cancelled") if self.status == self.Status.FAILED else _("Payment reversed")


class Notice(models.Model):
    """A provider's genuine notification, stored before it is acknowledged."""

    channel = models.CharField(max_length=16)
    digest = models.CharField(max_length=64, unique=True)
    body = models.BinaryField()
    facts = models.JSONField()
    received_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True, help_text="Null once its facts are applied.")

    class Meta:
        indexes = [models.Index(fields=["due_at"], name="notices_due", condition=Q(due_at__isnull=False))]

    def __str__(self) -> str:
        return f"{self.channel} notice {self.pk}"
