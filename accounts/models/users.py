"""The user: a guest, a registered player, a member of staff or a bot account."""

from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from bowang.core import clock, text

BOT_MARK = "\N{ROBOT FACE}"
"""A bot account's nickname starts with it, so whatever shows a name shows the label too, in any language."""


class Avatar(models.TextChoices):
    """The portraits of scripts/art/portraits.py. A value only names a picture, and never changes."""

    RAT = "rat", _("Young woman with two buns")
    OX = "ox", _("Man with cropped hair")
    TIGER = "tiger", _("Young man in orange")
    RABBIT = "rabbit", _("Woman with a flower in her hair")
    DRAGON = "dragon", _("Man with a moustache")
    SNAKE = "snake", _("Woman in a green qipao")
    HORSE = "horse", _("Young man with a red scarf")
    GOAT = "goat", _("Grandmother with glasses")
    MONKEY = "monkey", _("Man in a flat cap")
    ROOSTER = "rooster", _("Woman with curls")
    DOG = "dog", _("Man in a straw hat")
    PIG = "pig", _("Woman with plaits")
    PLUM = "plum", _("Woman with silver curls")
    ORCHID = "orchid", _("Woman with red glasses")
    LOTUS = "lotus", _("Young woman with a ponytail")
    PINE = "pine", _("Grandfather with a white beard")
    BAMBOO = "bamboo", _("Man with grey hair and glasses")
    MAPLE = "maple", _("Man with a beard and topknot")


class Role(models.TextChoices):
    SUPPORT = "support", _("Support")
    FINANCE = "finance", _("Finance")
    ADMIN = "admin", _("Admin")


class UserManager(BaseUserManager["User"]):
    def create_superuser(self, username: str, password: str | None) -> "User":
        """For `bowang createsuperuser`."""
        user = User(username=text.folded(username), nickname=username[:16], role=Role.ADMIN)
        user.is_staff = user.is_superuser = True
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser, PermissionsMixin):
    """A guest is a user with no username. Registering adds one, so everything else stays theirs."""

    username = models.CharField(_("Username"), max_length=30, unique=True, null=True, blank=True)
    nickname = models.CharField(_("Nickname"), max_length=16)
    avatar = models.CharField(_("Avatar"), max_length=16, choices=Avatar, default=Avatar.DRAGON)
    recovery_digest = models.CharField(max_length=64, blank=True)
    is_active = models.BooleanField(_("May sign in"), default=True)
    is_staff = models.BooleanField(_("Staff"), default=False)
    role = models.CharField(_("Role"), max_length=16, choices=Role, blank=True)
    joined_at = models.DateTimeField(_("Joined"), auto_now_add=True, db_index=True)
    muted_until = models.DateTimeField(_("Muted until"), null=True, blank=True)
    deleted_at = models.DateTimeField(_("Deleted"), null=True, blank=True)
    # Only what the player has changed. `accounts.preferences` has the rest.
    preferences = models.JSONField(default=dict, blank=True, editable=False)
    bot_since = models.DateTimeField(null=True, blank=True, editable=False, help_text="Null for a person.")
    # A bot account that staff have marked as one has no owner.
    owner = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, editable=False, related_name="bots"
    )

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = [
            models.CheckConstraint(
                name="deleted_for_good",
                condition=Q(deleted_at__isnull=True) | Q(is_active=False, username__isnull=True),
            ),
            models.CheckConstraint(
                name="bots_are_labelled",
                condition=Q(bot_since__isnull=True)
                | Q(deleted_at__isnull=False)
                | Q(nickname__startswith=BOT_MARK, is_staff=False),
            ),
        ]

    def __str__(self) -> str:
        return self.nickname

    def works_in(self, *roles: Role) -> bool:
        """An admin may do whatever any member of staff may."""
        return self.is_active and self.is_staff and (self.is_superuser or self.role in (Role.ADMIN, *roles))

    def clean(self) -> None:
        super().clean()
        if self.deleted_at:
            raise ValidationError(_("This account has been deleted."))

    @property
    def shown_name(self) -> str:
        """Where a record outlives the account."""
        return str(_("Deleted player")) if self.deleted_at else self.nickname

    @property
    def shown_avatar(self) -> str:
        return Avatar.DRAGON.value if self.deleted_at else self.avatar

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def is_bot(self) -> bool:
        """A program plays on this account. The hall's own bots have no account."""
        return self.bot_since is not None

    @property
    def is_muted(self) -> bool:
        """By staff: no chat and no messages."""
        return self.muted_until is not None and self.muted_until > clock.now()
