"""A tournament, its entries, its pairings and its log. These rows are all that the director knows."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.tables.models import Head
from lobby.clubs.models import Club

OWNER_KIND = "tournament"


class Tournament(models.Model):
    """Every change to an event locks this row first, and then any table."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("tournament", "Taking entries")
        RUNNING = "running", pgettext_lazy("tournament", "Under way")
        FINISHED = "finished", pgettext_lazy("tournament", "Finished")
        CANCELLED = "cancelled", pgettext_lazy("tournament", "Cancelled")

    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="tournaments")
    name = models.CharField(_("Name"), max_length=24, blank=True, help_text="Empty if it is on demand.")
    game = models.CharField(_("Game"), max_length=32)
    system = models.CharField(max_length=16)
    settings = models.JSONField(help_text="Those of its tables, named as a room's are.")
    rounds = models.SmallIntegerField(null=True, help_text="Null while the system has not said, or has none.")
    minutes = models.IntegerField(null=True, help_text="The length of an event that has no rounds.")
    opponents_second = models.BooleanField(default=False, help_text="对手分 is the first tie-break.")
    is_in_person = models.BooleanField(default=False)
    is_on_demand = models.BooleanField(default=False, help_text="A player asked for it, and bots fill it.")
    is_weekly = models.BooleanField(default=False, help_text="Next week's opens when this one's entries end.")
    has_check_in = models.BooleanField(default=False)
    allows_bots = models.BooleanField(default=False, help_text="Bot accounts may enter.")
    is_sit_and_go = models.BooleanField(default=False, help_text="It starts when one table is full.")
    floor = models.JSONField(null=True, help_text="A freezeout's seats and stacks.")
    seed = models.CharField(max_length=64, help_text="Secret until the event is over.")
    status = models.CharField(_("Status"), max_length=10, choices=Status, default=Status.OPEN)
    round = models.SmallIntegerField(default=0, help_text="The latest that has been paired.")
    round_began_at = models.DateTimeField(null=True, help_text="Null in the break before it.")
    extra_minutes = models.IntegerField(default=0, help_text="By which the round has been extended.")
    created_at = models.DateTimeField(_("Created"))
    starts_at = models.DateTimeField(null=True, help_text="Null if an organiser is to start it.")
    started_at = models.DateTimeField(null=True)
    paused_at = models.DateTimeField(null=True)
    paused_ms = models.BigIntegerField(default=0, help_text="In the pauses that are over.")
    ended_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, help_text="When the director next has something to do.")
    is_stale = models.BooleanField(default=False, help_text="It has changed since it was paired and ranked.")
    version = models.IntegerField(default=0, help_text="Rises with every change, for pages that follow it.")

    class Meta:
        verbose_name = _("tournament")
        verbose_name_plural = _("tournaments")
        indexes = [models.Index(name="tournaments_due", fields=["due_at"], condition=Q(due_at__isnull=False))]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.name or str(_("Quick tournament"))

    @property
    def as_owner(self) -> str:
        """What `Terms.owner` says at the event's tables."""
        return f"{OWNER_KIND}:{self.pk}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    @property
    def is_over(self) -> bool:
        return not (self.is_open or self.is_running)


class Entry(models.Model):
    """What is paired and ranked: one player, or a fixed pair. The director keeps its standing."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    key = models.CharField(max_length=32, unique=True, help_text="Lets it report results without an account.")
    invited = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", help_text="A partner who has not answered."
    )
    is_in_field = models.BooleanField(default=False, help_text="False before the start, or with no partner.")
    is_active = models.BooleanField(default=True, help_text="False while withdrawn.")
    missed = models.SmallIntegerField(default=0, help_text="The rounds paired before it joined the field.")
    rating = models.IntegerField(default=1500)
    place = models.IntegerField(default=0, help_text="From 1. Unlike the rank, it is never shared.")
    rank = models.IntegerField(null=True)
    score = models.FloatField(default=0)
    tie_breaks = models.JSONField(default=list, help_text="Names and figures, in the order that they count.")
    is_out = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(name="entries_best_first", fields=["tournament", "place"])]

    def __str__(self) -> str:
        return f"entry {self.pk} of tournament {self.tournament_id}"

    @property
    def name(self) -> str:
        """Fetch entries with `access.entries`, or this costs queries."""
        return " / ".join(each.shown_name for each in self.players.all())


class Competitor(models.Model):
    """A player, somebody with no account at an event in person, or a bot."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="competitors", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="players")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    name = models.CharField(max_length=24, blank=True, help_text="With no account. A bot's is its number.")
    is_bot = models.BooleanField(default=False)
    is_checked_in = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(name="one_entry_a_player", fields=["tournament", "user"])]

    def __str__(self) -> str:
        return f"competitor {self.pk} of entry {self.entry_id}"

    @property
    def shown_name(self) -> str:
        if self.is_bot:
            return f"{_('Bot')} {self.name}"
        return self.user.shown_name if self.user else self.name


class Pairing(models.Model):
    """A table of one round, or a bye. `stored` turns it into what the systems read."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairings", db_index=False)
    order = models.IntegerField(help_text="From 0, through the whole event.")
    round = models.SmallIntegerField()
    number = models.IntegerField(null=True, help_text="The table's, from 1 in each round. A bye has none.")
    entries = models.JSONField(help_text="An entry's id for each side, or null for an unranked bot.")
    sides = models.JSONField(help_text="The numbers of each side's players, as they were for this round.")
    hands = models.SmallIntegerField(null=True, help_text="Where the system decides this.")
    base = models.BigIntegerField(default=1)
    opens_at = models.DateTimeField(null=True, help_text="Null once it has a table, or if it needs none.")
    waits_until = models.DateTimeField(null=True, help_text="For a player who is in a hand elsewhere.")
    table = models.OneToOneField(Head, models.PROTECT, null=True, related_name="+")
    missing = models.JSONField(default=list, help_text="The seats whose players could not be seated.")
    result = models.JSONField(null=True)
    claim = models.JSONField(null=True, help_text="In person, a result that waits to be confirmed.")
    claimed_by = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    version = models.IntegerField(default=0, help_text="Rises with each claim and result.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_pairing_an_order", fields=["tournament", "order"])]

    def __str__(self) -> str:
        return f"pairing {self.order} of tournament {self.tournament_id}"

    @property
    def is_bye(self) -> bool:
        return len(self.entries) == 1


class TableReport(models.Model):
    """Commits with the end of a table's card, and is deleted by the transaction that counts it."""

    table = models.OneToOneField(Head, models.CASCADE, primary_key=True, related_name="+")
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="reports")
    ended_at = models.DateTimeField()
    is_void = models.BooleanField()
    forfeits = models.JSONField(help_text="The seats whose players left.")
    no_shows = models.JSONField(help_text="The seats whose players never came.")
    match = models.JSONField(null=True, help_text="The standing of the game's own match.")

    def __str__(self) -> str:
        return f"report of {self.table_id}"


class LogLine(models.Model):
    """Everybody who can see the event can read its log."""

    class Action(models.TextChoices):
        CREATE = "create", pgettext_lazy("in a tournament", "Created")
        AMEND = "amend", pgettext_lazy("tournament", "Name or time changed")
        START = "start", pgettext_lazy("tournament", "Started")
        PAUSE = "pause", pgettext_lazy("tournament", "Paused")
        RESUME = "resume", pgettext_lazy("tournament", "Resumed")
        BEGIN_ROUND = "begin_round", pgettext_lazy("tournament", "Round begun")
        EXTEND = "extend", pgettext_lazy("tournament", "Round extended")
        PAIR_AGAIN = "pair_again", pgettext_lazy("tournament", "Round paired again")
        SUBSTITUTE = "substitute", pgettext_lazy("tournament", "Player substituted")
        RESULT = "result", pgettext_lazy("tournament", "Result entered")
        CORRECT = "correct", pgettext_lazy("tournament", "Result corrected")
        LATE_ENTRY = "late_entry", pgettext_lazy("tournament", "Entered late")
        WITHDRAW = "withdraw", pgettext_lazy("in a tournament", "Withdrawn")
        NO_SHOW = "no_show", pgettext_lazy("tournament", "Withdrawn for not coming")
        REJOIN = "rejoin", pgettext_lazy("tournament", "Rejoined")
        STOP_REPEATING = "stop_repeating", pgettext_lazy("tournament", "No longer weekly")
        FINISH = "finish", pgettext_lazy("tournament", "Finished")
        TOO_FEW = "too_few", pgettext_lazy("tournament", "Cancelled for too few entries")
        CANCEL = "cancel", pgettext_lazy("tournament", "Cancelled")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    action = models.CharField(max_length=16, choices=Action)
    by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", help_text="Null: the director.")
    round = models.SmallIntegerField()
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(max_length=200, blank=True)
    details = models.JSONField(default=dict, help_text="Figures and players' numbers.")
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.action} in tournament {self.tournament_id}"
