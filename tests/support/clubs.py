"""A club to test with, and its tables played as sockets would play them."""

from uuid import uuid4

from django.core.management.color import no_style
from django.db import connection

from accounts.models import User
from bowang.core import clock as hall_clock
from bowang.core.realtime import leases
from games.registry import GAMES
from games.tables.models import Head, ScoreCard, ScoreRow
from games.tables.storage import store
from lobby.clubs import access, members, presets, services, tables
from lobby.clubs.models import Result, ResultLine
from tests.support.tables import Driver


def registered(user):
    """Without a password, which is slow to hash."""
    User.objects.filter(pk=user.pk).update(username=f"player{user.pk}")
    user.refresh_from_db()
    return user


class ClubRig:
    """`owner`, and whatever `add` returns, are memberships."""

    def __init__(self, guest, clock=None, broker=None, owner=None, name="周三牌友会"):
        self.guest, self.clock, self.broker = guest, clock, broker
        self.owner = services.found(user=owner or registered(guest()), name=name)
        self.club = self.owner.club
        self.url = f"clubs/{self.club.pk}/"

    def applicant(self, user=None, greeting=""):
        return members.join(user=user or self.guest(), club=self.club, greeting=greeting)

    def add(self, user=None, note="", role=None):
        user = self.applicant(user).user
        members.approve(me=self.owner, player_id=user.pk, note=note)
        if role:
            members.set_role(me=self.owner, player_id=user.pk, role=role)
        return access.member(user, self.club.pk)

    def preset(self, game="niuniu", name="Short", **settings):
        """By default, one hand for two."""
        chosen = {"seats": 2, "hands": 1} | settings
        return presets.create(me=self.owner, name=name, listed=GAMES[game].listing, settings=chosen).pk

    def seat(self, preset, *players):
        """At one table, connected."""
        [table_id] = {tables.sit(me=each, preset_id=preset) for each in players}
        return ClubDriver(self.clock, self.broker, table_id)

    def play(self, preset, *players):
        """One hand. Returns the table."""
        table = self.seat(preset, *players).deal()
        table.play_out()
        return table

    def record(self, *cards, game="niuniu", day=None):
        """Final cards, each as points by membership, in a few queries however many they are."""
        head = Head.objects.create(id=uuid4(), game=game, kind="room", is_open=False)
        common = {"table": head, "game": game, "played": 1, "ending": "finished", "owner": self.club.as_owner}
        made = [ScoreCard(id=uuid4(), started_at=hall_clock.now(), **common) for _card in cards]
        day = day or hall_clock.today()
        results = Result.objects.bulk_create(
            Result(club=self.club, card=card, game=game, day=day, is_final=True)
            for card in ScoreCard.objects.bulk_create(made)
        )
        ResultLine.objects.bulk_create(
            ResultLine(
                result=result, user_id=each.user_id, points=points, won=points == max(card.values()) > 0
            )
            for result, card in zip(results, cards, strict=True)
            for each, points in card.items()
        )
        ScoreRow.objects.bulk_create(
            ScoreRow(card=stored, user_id=each.user_id, points=points)
            for stored, card in zip(made, cards, strict=True)
            for each, points in card.items()
        )
        return [card.pk for card in made]

    def record_many(self, count, players):
        """Cards for two, who take turns. The database copies one, as 50,000 models take long to build."""
        [model] = self.record({players[0]: 1, players[1]: -1})
        first, lowest = Result.objects.get(card=model).pk, min(each.user_id for each in players)
        key = "CAST(%s AS uuid)" if connection.vendor == "postgresql" else "%s"
        copies = {
            ScoreCard: {"id": key % f"CAST(10000000000000000 + {first} + n AS text) || '000000000000000'"},
            ResultLine: {
                "result_id": f"{first} + n",
                "user_id": f"{lowest} + (user_id - {lowest} + n) % {len(players)}",
            },
        }
        copies[Result] = {"id": f"{first} + n", "card_id": copies[ScoreCard]["id"]}
        originals = {
            ScoreCard: f"id = (SELECT card_id FROM lobby_result WHERE id = {first})",
            Result: f"id = {first}",
            ResultLine: f"result_id = {first}",
        }
        with connection.cursor() as cursor:
            for kind, original in originals.items():
                kept = [
                    f'"{each.column}"'
                    for each in kind._meta.fields
                    if each.column not in {"id", *copies[kind]}
                ]
                cursor.execute(
                    f"INSERT INTO {kind._meta.db_table} ({', '.join([*kept, *copies[kind]])}) "
                    "WITH RECURSIVE copies(n) AS "
                    f"(SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count}) "
                    f"SELECT {', '.join([*kept, *copies[kind].values()])} "
                    f"FROM {kind._meta.db_table}, copies WHERE {original} AND n < {count}"
                )
                # As autovacuum would have by now. PostgreSQL's plans for an empty table take minutes here.
                if connection.vendor == "postgresql":
                    cursor.execute(f"ANALYZE {kind._meta.db_table}")
            for statement in connection.ops.sequence_reset_sql(no_style(), [Result]):
                cursor.execute(statement)


class ClubDriver(Driver):
    def __init__(self, clock, broker, table_id):
        self.clock, self.broker, self.id, self.node_is_alive = clock, broker, table_id, True
        self.users = [User.objects.get(pk=seat.user) for seat in store.load(table_id).seats if seat.user]
        leases.renew("node")
        for seat in range(len(self.users)):
            self.connect(seat)

    @property
    def card(self):
        return self.table.room.card_id(self.id)
