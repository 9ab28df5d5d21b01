"""The models that every app shares."""

from django.core.serializers.json import DjangoJSONEncoder
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from bowang.core import money
from bowang.core.db import sql


class Lease(models.Model):
    """A web node's sign of life."""

    node = models.CharField(max_length=32, primary_key=True)
    until = models.BigIntegerField()
    key = models.CharField(max_length=16, default="", help_text="A fingerprint of the node's secret key.")
    resumed = models.BigIntegerField(default=0, help_text="When it last came back from missing a beat.")

    def __str__(self) -> str:
        return self.node


class Receipt(models.Model):
    """The reply to a POST, for whoever sends it again. It names nobody, and only that request can open it."""

    name = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(db_index=True)
    sealed = models.TextField()

    def __str__(self) -> str:
        return self.name


class Policy(models.Model):
    """What the operator can change while the hall runs. There is at most one row."""

    id = models.SmallIntegerField(primary_key=True, default=1, editable=False)
    maintenance = models.BooleanField(
        _("Maintenance"),
        default=False,
        help_text=_("Hands in play finish and are paid. No new one starts, and everybody keeps their seat."),
    )
    guest_play = models.BooleanField(
        _("Guests may play"), default=True, help_text=_("When this is off, players must register first.")
    )

    welcome_beans = models.PositiveIntegerField(_("Beans as a welcome"), default=10_000)
    check_in_beans = models.PositiveIntegerField(_("Beans for a daily check-in"), default=1_000)
    seventh_day_beans = models.PositiveIntegerField(
        _("Extra beans for every seventh check-in"), default=3_000, db_default=3_000
    )
    relief_beans = models.PositiveIntegerField(_("Beans as relief"), default=2_000)
    broke_below = models.PositiveIntegerField(
        _("Relief is for players with fewer beans than"),
        default=500,
        validators=[MinValueValidator(1)],
        help_text=_("Keep it at or above what the cheapest table needs."),
    )
    reliefs_a_day = models.PositiveIntegerField(
        _("Reliefs a day"), default=2, validators=[MinValueValidator(1), MaxValueValidator(100)]
    )

    titles = models.BooleanField(_("Players earn experience and titles"), default=True, db_default=True)
    weekly_board = models.BooleanField(_("Show the weekly board"), default=True, db_default=True)
    daily_reward_cap = models.PositiveIntegerField(
        _("Most beans a day from tasks, achievements and titles"),
        default=5_000,
        db_default=5_000,
        validators=[MinValueValidator(1)],
    )

    daily_result_cap = models.PositiveIntegerField(
        _("Most that a player may win or lose in a day"), default=200_000, validators=[MinValueValidator(1)]
    )
    daily_pair_cap = models.PositiveIntegerField(
        _("Most that may pass between two players in a day"),
        default=60_000,
        validators=[MinValueValidator(1)],
    )
    match_bots = models.BooleanField(
        _("Bots fill quick matches"), default=True, help_text=_("Only at each game's lowest tier.")
    )
    house_daily_loss = models.PositiveIntegerField(_("Most that bots may lose in a day"), default=200_000)

    currency = models.CharField(_("Currency"), max_length=3, choices=money.CURRENCIES, default="CNY")
    daily_cap = models.PositiveIntegerField(_("Most that a player may pay in a day"), default=500_00)
    monthly_cap = models.PositiveIntegerField(_("Most that a player may pay in a month"), default=2000_00)

    offline_instructions = models.TextField(
        _("How to pay by offline transfer"),
        max_length=1000,
        blank=True,
        help_text=_("Empty switches it off."),
    )
    refund_alone = models.PositiveIntegerField(
        _("Most that one member of staff may refund a player in a day"), default=100_00
    )
    approve_alone = models.PositiveIntegerField(
        _("Most that one member of staff may approve in offline orders in a day"), default=1000_00
    )

    adjust_alone = models.PositiveIntegerField(
        _("Most beans that one member of staff may adjust or issue as codes in a day"), default=50_000
    )

    public_address = models.CharField(
        _("Public address"),
        max_length=270,
        blank=True,
        default="",
        db_default="",
        help_text=_(
            "Such as https://hall.example.com. Leave it empty if the hall is only on your own network."
        ),
    )
    android_package = models.CharField(
        _("Package name"),
        max_length=200,
        blank=True,
        default="",
        db_default="",
        help_text=_("Such as com.example.hall."),
    )
    android_fingerprints = models.TextField(
        _("SHA-256 fingerprints of the signing certificates"),
        max_length=1000,
        blank=True,
        default="",
        db_default="",
        help_text=_("One on each line."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("hall settings")
        constraints = [
            models.CheckConstraint(name="one_policy", condition=models.Q(id=1)),
            models.CheckConstraint(
                name="free_play_remains",
                condition=models.Q(check_in_beans__gt=0) | models.Q(relief_beans__gt=0),
                violation_error_message=_("Free play must remain: keep the check-in or relief above 0."),
            ),
        ]

    def __str__(self) -> str:
        return str(_("hall settings"))

    @classmethod
    def current(cls) -> "Policy":
        return sql.get(cls, 1) or cls()


class BackupStatus(models.Model):
    """How the automatic backups stand, for every node to see. There is at most one row."""

    class Fault(models.TextChoices):
        ROOM = "room", _("The disk is too full for a backup. Free some space.")
        SAVING = "saving", _("The backup could not be made.")
        TRIAL = "trial", _("The last backup failed its trial restore.")

    id = models.SmallIntegerField(primary_key=True, default=1, editable=False)
    asked = models.BooleanField(default=False, help_text="An admin is waiting for a backup.")
    host = models.TextField(default="")
    folder = models.TextField(default="")
    files = models.JSONField(default=list, help_text="The index of that folder, which had the latest backup.")
    failed_at = models.DateTimeField(null=True)
    fault = models.CharField(max_length=8, choices=Fault, default="")
    detail = models.TextField(default="")

    class Meta:
        verbose_name = verbose_name_plural = _("Backups")
        constraints = [models.CheckConstraint(name="one_backup_status", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return str(_("Backups"))


class JournalEntry(models.Model):
    """What a member of staff did. The database refuses to change or delete one."""

    at = models.DateTimeField(_("Time"))
    staff_id = models.BigIntegerField(null=True, help_text="Null for a command on the server.")
    staff = models.CharField(_("Staff"), max_length=30)
    action = models.CharField(_("Action"), max_length=64)
    target = models.CharField(_("Target"), max_length=100)
    player_id = models.BigIntegerField(_("player"), null=True, db_index=True)
    details = models.JSONField(_("Details"), default=dict, encoder=DjangoJSONEncoder)

    append_only = True

    class Meta:
        verbose_name = _("audit log entry")
        verbose_name_plural = _("audit log")

    def __str__(self) -> str:
        return f"{self.action} {self.target}"
