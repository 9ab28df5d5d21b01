"""Answer the tables' questions about a tournament's own, hear when one has ended, and teach the butler."""

from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from bowang.core import clock
from games.tables import owners
from games.tables.engine import matches
from games.tables.engine.state import Table
from games.tables.models import ScoreCard
from lobby.butler import subjects
from lobby.tournaments import access, butler
from lobby.tournaments.models import OWNER_KIND, TableReport, Tournament


class TournamentTables:
    def home(self, owner: str, table_id: str) -> owners.Home | None:
        event = _event(owner)
        name = event.title
        if pairing := event.pairings.filter(table=UUID(table_id)).first():
            name += " · " + _("Table %(number)s") % {"number": pairing.number}
        return owners.Home(name, reverse("tournament", args=[event.pk]))

    def watchers(self, table: Table, users: set[int]) -> set[int]:
        """Whoever can see the event, if it allows spectators. Organisers always, but for duplicate deals."""
        if table.shares_deals:
            return set()
        event = _event(table.terms.owner)
        audience = access.audience(event, users)
        if table.terms.spectators:
            return audience
        return {user.pk for user in User.objects.filter(pk__in=audience) if access.organises(user, event)}

    def may_read_card(self, owner: str, user_id: int, card: ScoreCard) -> bool:
        return bool(access.audience(_event(owner), {user_id}))

    def hear(self, news: owners.News) -> None:
        """The table is locked by now, so this must never wait for the event's lock. It only adds a row."""
        table, room = news.table, news.table.room
        if news.has_ended:
            TableReport.objects.create(
                table_id=table.id,
                tournament_id=_event_id(news.owner),
                ended_at=clock.now(),
                is_void=room.ending != "finished",
                forfeits=room.forfeits,
                no_shows=room.awaited,
                match=matches.as_it_ends(table),
            )


def _event_id(owner: str) -> int:
    return int(owner.partition(":")[2])


def _event(owner: str) -> Tournament:
    return Tournament.objects.get(pk=_event_id(owner))


owners.register(OWNER_KIND, TournamentTables())
subjects.teach(butler.SUBJECT)
