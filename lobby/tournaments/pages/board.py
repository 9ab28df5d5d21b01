"""An event as one reader sees it: names, tables, standings and their own part. Templates draw from this."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.db.models import Count, F, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock
from lobby.clubs.models import Membership
from lobby.tournaments import access, chips, entries, suiting
from lobby.tournaments.models import Competitor, Entry, Pairing, Tournament
from lobby.tournaments.pages import words

_LARGE_FIELD = 128
_EVERY_MS, _LARGE_EVERY_MS = 3000, 15_000


@dataclass(frozen=True)
class Named:
    entry: Entry
    names: list[str]

    @property
    def name(self) -> str:
        return " / ".join(self.names)

    @property
    def score(self) -> str:
        return words.figure(self.entry.score)

    @property
    def tie_breaks(self) -> list[tuple[str, str]]:
        return [
            (str(words.TIE_BREAKS.get(name, name)), words.figure(each))
            for name, each in self.entry.tie_breaks
        ]

    @property
    def is_checked_in(self) -> bool:
        return all(each.is_checked_in for each in self.entry.players.all())


@dataclass(frozen=True)
class Side:
    entry_id: int | None
    name: str
    figure: str
    has_won: bool


@dataclass(frozen=True)
class Table:
    pairing: Pairing
    sides: list[Side]


@dataclass
class Board:
    event: Tournament
    url: str
    """Of the reader's page for the event."""
    user: User | None = None
    holder: Entry | None = None
    """The entry whose link was opened, in place of a user."""

    @cached_property
    def organises(self) -> bool:
        return self.user is not None and access.organises(self.user, self.event)

    @property
    def decides(self) -> bool:
        """They may enter and correct any result."""
        return self.organises and self.event.system != "freezeout"

    @cached_property
    def about(self) -> list[str]:
        return words.about(self.event)

    @property
    def progress(self) -> str:
        if self.level:
            return _("Big blind %(now)d, then %(next)d") % {
                "now": self.level.big_blind,
                "next": self.level.next_big_blind,
            }
        return words.progress(self.event)

    @property
    def is_for_pairs(self) -> bool:
        return suiting.entry_size(self.event) > 1

    @cached_property
    def takes_entries(self) -> bool:
        return entries.takes_entries(self.event)

    @property
    def is_check_in_open(self) -> bool:
        return self.event.has_check_in and entries.is_check_in_open(self.event)

    @property
    def stamp(self) -> str:
        """Changes whenever the page would."""
        return f"{self.event.version}.{self.is_check_in_open:d}.{self.level.number if self.level else 0}"

    @cached_property
    def level(self) -> chips.Level | None:
        """The blinds of a freezeout."""
        return chips.level(self.event)

    @cached_property
    def counts(self) -> dict[str, int]:
        return self.event.competitors.aggregate(
            players=Count("pk"),
            entries=Count("entry", distinct=True),
            checked_in=Count("pk", filter=Q(is_checked_in=True)),
        )

    @property
    def every_ms(self) -> int:
        """How often an open page asks for news."""
        return _LARGE_EVERY_MS if self.counts["players"] > _LARGE_FIELD else _EVERY_MS

    @cached_property
    def ms_left(self) -> int | None:
        if self.level:
            return self.level.ms_left
        ends_at = access.round_ends_at(self.event)
        return None if ends_at is None else max((ends_at - clock.now()) // timedelta(milliseconds=1), 0)

    @property
    def is_clock_stopped(self) -> bool:
        return bool(self.event.paused_at and (self.event.is_in_person or self.event.minutes or self.level))

    @property
    def is_in_break(self) -> bool:
        return self.event.is_running and bool(self.event.round) and not self.event.round_began_at

    @cached_property
    def has_results(self) -> bool:
        """Until then a place is only a lot."""
        return self.level is not None or self.event.pairings.filter(result__isnull=False).exists()

    @cached_property
    def unfinished(self) -> int:
        return self.event.pairings.filter(result__isnull=True).count()

    @cached_property
    def own(self) -> Named | None:
        entry = access.own_entry(self.user, self.event) if self.user else self.holder
        return self.named([entry])[0] if entry else None

    @property
    def has_checked_in(self) -> bool:
        players = self.own.entry.players.all() if self.own else ()
        return any(each.is_checked_in and each.user == self.user for each in players)

    @cached_property
    def own_table(self) -> Table | None:
        """The one that they are to play, or else their last of this round."""
        if not (self.own and self.event.is_running):
            return None
        current = self.event.pairings.filter(Q(round=self.event.round) | Q(result__isnull=True))
        sides = current.order_by("-order").values_list("pk", "entries")
        found = next((pk for pk, each in sides if self.own.entry.pk in each), None)
        return next(iter(self.tables(current.filter(pk=found))), None) if found else None

    @cached_property
    def opponents(self) -> list[str]:
        if not (self.own and self.own_table):
            return []
        return [side.name for side in self.own_table.sides if side.entry_id != self.own.entry.pk]

    @cached_property
    def seat(self) -> str | None:
        """The id of the online table at which they sit."""
        return access.own_table(self.user, self.event) if self.user and self.own else None

    @cached_property
    def invitations(self) -> list[tuple[int | None, str]]:
        """The number and name of each player who has asked them to be partners."""
        if not self.user or (self.own and len(self.own.names) > 1):
            return []
        asking = self.named(access.entries(self.event).filter(invited=self.user))
        return [(each.entry.players.all()[0].user_id, each.name) for each in asking]

    @property
    def invited(self) -> str:
        user = self.own.entry.invited if self.own else None
        return self.real_names.get(user.pk, user.shown_name) if user else ""

    @cached_property
    def real_names(self) -> dict[int, str]:
        """Only the club's members see these."""
        if not (self.user and self.event.club_id):
            return {}
        noted = Membership.objects.filter(club=self.event.club_id, user__bot_since=None).exclude(note="")
        return dict(noted.values_list("user", "note"))

    def name_of(self, player: Competitor) -> str:
        return self.real_names.get(player.user_id or 0) or player.shown_name

    def named(self, found: Iterable[Entry]) -> list[Named]:
        return [Named(entry, list(map(self.name_of, entry.players.all()))) for entry in found]

    def pairings(self, round: int) -> QuerySet[Pairing]:
        return self.event.pairings.filter(round=round).order_by(F("number").asc(nulls_last=True), "order")

    def tables(self, pairings: Iterable[Pairing]) -> list[Table]:
        found = list(pairings)
        wanted = access.entries(self.event).filter(
            pk__in={each for row in found for each in row.entries if each}
        )
        names = {each.entry.pk: each.name for each in self.named(wanted)}
        return [Table(row, self._sides(row, names)) for row in found]

    def _sides(self, pairing: Pairing, names: dict[int, str]) -> list[Side]:
        count, result = len(pairing.entries), None if pairing.is_bye else pairing.result or pairing.claim
        shown, won = [""] * count, [False] * count
        if result:
            shown = words.figures(pairing.entries, result, as_outcome=suiting.game_of(self.event).timed)
            figures = result["risen"] or result["points"] or [0] * count
            keys = [
                (entry not in result["absent"], each)
                for entry, each in zip(pairing.entries, figures, strict=False)
            ]
            won = [key == max(keys) != min(keys) for key in keys]
        return [
            Side(entry, names.get(entry, "") if entry else _("Bot"), figure, has_won)
            for entry, figure, has_won in zip(pairing.entries, shown, won, strict=False)
        ]
