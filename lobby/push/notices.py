"""Find what is waiting for subscribed players, and word it. The sending job asks, so no move pays for it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache
from uuid import UUID

from django.db.models import F, Max, QuerySet
from django.templatetags.static import static
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.models import DirectMessage, User
from bowang.core import clock
from bowang.core.jobs import low_priority
from games.tables.engine.state import Table
from games.tables.models import SeatClaim
from games.tables.replays import history
from games.tables.storage import store
from lobby.push.models import Kind
from lobby.social import invitations
from lobby.tournaments.models import Competitor, Pairing, Tournament

_FRESH_MESSAGE = timedelta(minutes=5)
_FRESH_ROUND = timedelta(minutes=10)
_LONGEST_QUOTE = 100
KEPT_SECONDS = {Kind.INVITATION: 600, Kind.MESSAGE: 24 * 3600, Kind.ROUND: 600, Kind.HAND: 300}
"""How long a push service keeps each kind for a phone that is off."""


@dataclass(frozen=True)
class Notice:
    user: int
    kind: Kind
    subject: str
    """A newer notice on the same subject replaces this one on the phone."""
    occasion: int
    """Each occasion of a subject is pushed once."""
    url: str
    sender: User | None = field(default=None, compare=False)
    game: str = ""
    text: str = ""
    number: int | None = None
    """Of a table at an event in person."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}:{self.occasion}"

    def payload(self) -> dict[str, str]:
        """What the service worker shows, in the active language."""
        name, game = self.sender.nickname if self.sender else "", history.game_name(self.game)
        match self.kind:
            case Kind.INVITATION:
                title, body = name, _("Invites you to %(game)s.") % {"game": game}
            case Kind.MESSAGE:
                title, body = name, Truncator(self.text).chars(_LONGEST_QUOTE, truncate="…")
            case Kind.ROUND if self.number:
                where = {"round": self.occasion, "number": self.number}
                title, body = self.text, _("Round %(round)d: you are at table %(number)d.") % where
            case Kind.ROUND:
                title, body = self.text or game, _("Your round is starting. Tap to take your seat.")
            case Kind.HAND:
                title, body = game, _("The table is waiting for you.")
        shown = {"title": title, "body": body, "icon": static("art/icon-192.png")}
        return {"kind": self.kind, **shown, "url": self.url, "tag": self.subject}


def waiting_for(users: QuerySet[User]) -> list[Notice]:
    """The most urgent first."""
    return [*_at_tables(users), *_rounds_in_person(users), *_invitations(users), *_messages(users)]


def _messages(users: QuerySet[User]) -> Iterator[Notice]:
    """Each sender's latest, and no more than one for each minute."""
    unread = DirectMessage.objects.filter(
        recipient__in=users, is_read=False, sent_at__gt=clock.now() - _FRESH_MESSAGE, sender__is_active=True
    )
    latest = unread.values("recipient", "sender").annotate(last=Max("pk")).values("last")
    for message in DirectMessage.objects.filter(pk__in=latest).select_related("sender"):
        sender, minute = message.sender, int(message.sent_at.timestamp()) // 60
        url = reverse("conversation", args=[sender.pk])
        yield Notice(
            message.recipient_id, Kind.MESSAGE, f"from-{sender.pk}", minute, url, sender, text=message.text
        )


def _invitations(users: QuerySet[User]) -> Iterator[Notice]:
    for each in invitations.received_by(users):
        subject, game = f"invited-{each.sender_id}", each.room.table.game
        yield Notice(
            each.recipient_id, Kind.INVITATION, subject, each.pk, reverse("friends"), each.sender, game
        )


def _rounds_in_person(users: QuerySet[User]) -> Iterator[Notice]:
    """As soon as a round is paired, so that its players can find their tables."""
    running = Tournament.objects.filter(is_in_person=True, status=Tournament.Status.RUNNING)
    events = running.exclude(round_began_at__lt=clock.now() - _FRESH_ROUND)
    entered = Competitor.objects.filter(tournament__in=events, user__in=users, entry__is_active=True)
    if not (players := set(entered.values_list("tournament", "user"))):
        return
    pairings = Pairing.objects.filter(
        tournament__in={event for event, _user in players}, round=F("tournament__round"), result__isnull=True
    )
    for event, name, round, number, sides in pairings.values_list(
        "tournament", "tournament__name", "round", "number", "sides"
    ):
        url = reverse("tournament", args=[event])
        for user in (user for side in sides for user in side if (event, user) in players):
            yield Notice(user, Kind.ROUND, f"event-{event}", round, url, text=name, number=number)


def _at_tables(users: QuerySet[User]) -> Iterator[Notice]:
    seats = SeatClaim.objects.filter(user__in=users, table__is_open=True).exclude(table__kind="practice")
    # In no fixed order, as a busy hall may not get through them all.
    found = list(seats.order_by("?").values_list("user", "table", "table__position"))
    for user, table, position in low_priority.giving_way(found):
        yield from (notice for notice in _awaited_at(table, position) if notice.user == user)


@lru_cache(maxsize=2000)
def _awaited_at(table_id: UUID, position: int) -> tuple[Notice, ...]:
    """`position` is only for the cache: a table that has not changed is not read again."""
    table = store.load(str(table_id))
    if table.room.ending or table.is_paused:
        return ()
    url, game, found = reverse("table", args=[table_id]), table.terms.game, []
    for index, seat in enumerate(table.seats):
        if seat.user is None or not seat.away:
            continue
        if table.terms.kind == "tournament" and index in table.room.awaited:
            found.append(Notice(seat.user, Kind.ROUND, table.id, 0, url, game=game, text=table.terms.name))
        elif _waits_for(table, index):
            found.append(Notice(seat.user, Kind.HAND, table.id, seat.away_since, url, game=game))
    return tuple(found)


def _waits_for(table: Table, index: int) -> bool:
    """For a move, or for the last of its players to get ready while another person sits there."""
    seat = table.seats[index]
    if table.hand:
        asked = table.hand.asked.get(index)
        return bool(asked and not asked.prompt.optional and not seat.autoplay)
    if seat.ready or index not in table.in_next_hand or len(table.in_next_hand) < table.players_needed:
        return False
    present = [table.seats[each] for each in table.in_next_hand if not table.seats[each].away]
    return all(each.ready for each in present) and any(each.user for each in present)
