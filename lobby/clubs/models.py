"""A club, its members, its presets and tables, and its results."""

from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.tables.models import Head, ScoreCard

OWNER_KIND = "club"


class Club(models.Model):
    """Every change to a club locks this row first, and then any table."""

    name = models.CharField(_("Name"), max_length=24)
    code = models.CharField(_("Club code"), max_length=8, unique=True)
    approval = models.BooleanField(default=True, help_text="Whether newcomers wait for an organiser.")
    open_cards = models.BooleanField(default=False, help_text="Whether members see each other's cards.")
    notice = models.TextField(blank=True)
    notice_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(_("Created"))
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    @property
    def as_owner(self) -> str:
        """What `Terms.owner` says at the club's tables."""
        return f"{OWNER_KIND}:{self.pk}"


class Membership(models.Model):
    """The row stays when somebody goes, so that past seasons still show their real name."""

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("club", "Waiting for approval")
        MEMBER = "member", pgettext_lazy("club", "Member")
        GONE = "gone", pgettext_lazy("club", "Former member")

    class Role(models.TextChoices):
        OWNER = "owner", pgettext_lazy("club", "Owner")
        ORGANISER = "organiser", pgettext_lazy("club", "Organiser")
        MEMBER = "member", pgettext_lazy("club", "Member")

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    status = models.CharField(max_length=8, choices=Status)
    role = models.CharField(max_length=10, choices=Role, default=Role.MEMBER)
    note = models.CharField(max_length=24, blank=True, help_text="Their real name, for the club alone.")
    greeting = models.CharField(max_length=40, blank=True, help_text="From an applicant to the organisers.")
    was_removed = models.BooleanField(default=False, help_text="They need approval even in an open club.")
    since = models.DateTimeField(help_text="When the status last changed.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_membership_a_player", fields=["club", "user"]),
            models.UniqueConstraint(name="one_owner_a_club", fields=["club"], condition=Q(role="owner")),
            models.CheckConstraint(
                name="only_members_organise", condition=Q(status="member") | Q(role="member")
            ),
        ]

    def __str__(self) -> str:
        return f"player {self.user_id} in club {self.club_id}"

    @property
    def is_member(self) -> bool:
        return self.status == self.Status.MEMBER

    @property
    def is_owner(self) -> bool:
        return self.role == self.Role.OWNER

    @property
    def organises(self) -> bool:
        """The owner does too."""
        return self.role != self.Role.MEMBER

    @property
    def sees_every_card(self) -> bool:
        return self.organises or self.club.open_cards


class Separation(models.Model):
    """Two members who are never seated at one table. Only the organisers know."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="separations", db_index=False)
    first = models.ForeignKey(User, models.CASCADE, related_name="+")
    second = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_separation_a_pair", fields=["club", "first", "second"]),
            models.CheckConstraint(name="separations_in_order", condition=Q(first__lt=F("second"))),
        ]

    def __str__(self) -> str:
        return f"players {self.first_id} and {self.second_id}"


class ClubPreset(models.Model):
    """A game and a room's settings, from which the club's tables open."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="presets")
    name = models.CharField(max_length=24)
    game = models.CharField(max_length=32)
    settings = models.JSONField()

    def __str__(self) -> str:
        return self.name


class ClubTable(models.Model):
    """What the club's hall shows of an open table. It is written in the table's own commits."""

    table = models.OneToOneField(Head, models.CASCADE, primary_key=True, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField(help_text="The lowest that was free, for calling people to it.")
    preset = models.ForeignKey(
        ClubPreset,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Null once its rules have changed.",
    )
    name = models.CharField(max_length=24)
    game = models.CharField(max_length=32)
    spectators = models.BooleanField()
    seats = models.JSONField(help_text="A player's number, or null, for each seat.")
    played = models.IntegerField(default=0)
    is_final = models.BooleanField(default=False, help_text="Its card has ended.")

    def __str__(self) -> str:
        return f"table {self.number} of club {self.club_id}"


class Result(models.Model):
    """A score card as the club counts it. Corrections change this, and never the card."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="results", db_index=False)
    card = models.OneToOneField(ScoreCard, models.CASCADE, related_name="+")
    game = models.CharField(max_length=32)
    day = models.DateField(help_text="When its first hand ended, in the hall's time zone.")
    is_final = models.BooleanField(default=False)
    is_struck = models.BooleanField(default=False)
    version = models.IntegerField(default=0, help_text="How often it has been corrected.")

    class Meta:
        indexes = [
            models.Index(name="results_newest_first", fields=["club", "-id"]),
            models.Index(name="results_of_a_season", fields=["club", "game", "day"]),
        ]

    def __str__(self) -> str:
        return f"result {self.pk} of club {self.club_id}"


class ResultLine(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="lines", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    points = models.BigIntegerField()
    won = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_line_a_player", fields=["result", "user"])]

    def __str__(self) -> str:
        return f"player {self.user_id} in result {self.result_id}"


class Correction(models.Model):
    """An entry in the log that every member can read."""

    class Action(models.TextChoices):
        STRIKE = "strike", pgettext_lazy("club", "Struck out")
        RESTORE = "restore", pgettext_lazy("club", "Restored")
        CORRECT = "correct", pgettext_lazy("club", "Corrected")

    club = models.ForeignKey(Club, models.CASCADE, related_name="corrections")
    result = models.ForeignKey(Result, models.CASCADE, related_name="corrections", db_index=False)
    version = models.IntegerField(help_text="The result's, after this.")
    action = models.CharField(max_length=8, choices=Action)
    by = models.ForeignKey(User, models.PROTECT, related_name="+")
    reason = models.CharField(max_length=200)
    lines = models.JSONField(help_text="For each player: their number, then points and win before and after.")
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_correction_a_version", fields=["result", "version"])]

    def __str__(self) -> str:
        return f"{self.action} of result {self.result_id}"


class Season(models.Model):
    """A range of days, both ends included. Seasons may overlap: a month lies within a year."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=24)
    starts_on = models.DateField()
    ends_on = models.DateField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="seasons_end_after_starting", condition=Q(ends_on=None) | Q(ends_on__gte=F("starts_on"))
            )
        ]

    def __str__(self) -> str:
        return self.name
