"""Answer the tables' questions about a club's own, hear what happens at them, and teach the butler."""

from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from games.tables import owners
from games.tables.engine.state import Table
from games.tables.models import ScoreCard
from lobby.butler import subjects
from lobby.clubs import access, butler, live, results, tables
from lobby.clubs.access import Role, Status
from lobby.clubs.models import OWNER_KIND, Club


class ClubTables:
    def home(self, owner: str, table_id: str) -> owners.Home | None:
        if not (club := Club.objects.filter(pk=_club_id(owner), closed_at=None).first()):
            return None
        name = club.name
        if table := club.tables.filter(table=UUID(table_id)).first():
            name += " · " + _("Table %(number)s") % {"number": table.number}
        return owners.Home(name, reverse("club", args=[club.pk]))

    def watchers(self, table: Table, users: set[int]) -> set[int]:
        """Organisers always, and other members if the preset allows spectators."""
        club = _club_id(table.terms.owner)
        members = access.memberships().filter(club=club, status=Status.MEMBER, user__in=users)
        allowed = members if table.terms.spectators else members.exclude(role=Role.MEMBER)
        return set(allowed.values_list("user", flat=True))

    def may_read_card(self, owner: str, user_id: int, card: ScoreCard) -> bool:
        me = access.memberships().filter(club=_club_id(owner), status=Status.MEMBER, user=user_id).first()
        return me is not None and me.sees_every_card

    def hear(self, news: owners.News) -> None:
        """The table is locked by now, so this must never wait for the club's lock."""
        club, table = _club_id(news.owner), news.table
        tables.keep(table)
        if (news.hand or news.card_ended) and (card := table.room.card_id(table.id)):
            results.keep(club, card)
        live.changed(club)


def _club_id(owner: str) -> int:
    return int(owner.partition(":")[2])


owners.register(OWNER_KIND, ClubTables())
subjects.teach(butler.SUBJECT)
