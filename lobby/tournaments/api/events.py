"""The API routes that list, create and describe tournaments."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from bowang.core.http.api import validated, validated_query
from lobby.catalogue import services as catalogue
from lobby.tournaments import access, chips, deals, planning, suiting
from lobby.tournaments.api.base import EventView, id_field
from lobby.tournaments.models import LogLine, Tournament


def _optional(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(default=None, allow_null=True, help_text=help_text)


class TournamentTables(serializers.Serializer[Any]):
    seats = _optional("At each table, where the game allows a choice.")
    options = serializers.DictField(child=serializers.CharField(max_length=64), default=dict)
    hands = _optional("In each round. By default, what is usual for the game.")
    minutes = _optional("Of each round, or of a whole arena. The hand in play is finished.")
    turn_seconds = _optional("The least that a turn lasts.")
    wait_seconds = _optional("How long a table waits for a player. By default, 60.")
    spectators = serializers.BooleanField(default=True)
    counter = serializers.BooleanField(default=True)
    hints = serializers.BooleanField(default=True)
    chat = serializers.BooleanField(default=True)


class TournamentClub(serializers.Serializer[Any]):
    club = id_field(allow_null=True, help_text="Null for the hall's own, which its staff create.")


class NewTournament(TournamentTables, TournamentClub):
    name = serializers.CharField()
    game = serializers.CharField(max_length=64)
    system = serializers.CharField(max_length=64, help_text=", ".join(suiting.NAMES))
    rounds = _optional("For `swiss`, `league` and `duplicate`. The other systems decide it themselves.")
    starts_at = serializers.DateTimeField(
        default=None, allow_null=True, help_text="Online, it starts by itself."
    )
    weekly = serializers.BooleanField(default=False)
    check_in = serializers.BooleanField(default=False, help_text="Only those who check in take part.")
    in_person = serializers.BooleanField(default=False, help_text="The hall pairs, and people enter results.")
    sit_and_go = serializers.BooleanField(
        default=False, help_text="A freezeout starts when one table is full."
    )
    allows_bots = serializers.BooleanField(default=False, help_text="Bot accounts may enter.")
    opponents_second = serializers.BooleanField(default=False, help_text="对手分 is the first tie-break.")


class TournamentAmendment(serializers.Serializer[Any]):
    name = serializers.CharField(required=False)
    starts_at = serializers.DateTimeField(required=False, allow_null=True)


class TournamentFilter(serializers.Serializer[Any]):
    club = id_field(required=False)
    status = serializers.CharField(required=False, max_length=10)


class TournamentGame(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64)


class TournamentSystems(serializers.Serializer[Any]):
    systems = serializers.ListField(child=serializers.CharField())
    in_person = serializers.ListField(child=serializers.CharField())


class TournamentSummary(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField(source="title")
    game = serializers.CharField()
    system = serializers.CharField()
    club = serializers.IntegerField(source="club_id", allow_null=True)
    status = serializers.CharField(help_text="`open`, `running`, `finished` or `cancelled`")
    round = serializers.IntegerField(help_text="The latest that has been paired, or 0.")
    rounds = serializers.IntegerField(allow_null=True, help_text="As planned. It may end sooner.")
    starts_at = serializers.DateTimeField(allow_null=True)
    weekly = serializers.BooleanField(source="is_weekly")
    check_in = serializers.BooleanField(source="has_check_in")
    in_person = serializers.BooleanField(source="is_in_person")
    on_demand = serializers.BooleanField(source="is_on_demand")
    sit_and_go = serializers.BooleanField(source="is_sit_and_go")
    allows_bots = serializers.BooleanField()


class TournamentLevel(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    big_blind = serializers.IntegerField(help_text="From the next deal. The small blind is half.")
    next_big_blind = serializers.IntegerField()
    ms_left = serializers.IntegerField()


class TournamentDetails(TournamentSummary):
    settings = TournamentTables()
    minutes = serializers.IntegerField(allow_null=True, help_text="An arena's length.")
    entries = serializers.IntegerField()
    paused = serializers.BooleanField()
    round_began_at = serializers.DateTimeField(allow_null=True, help_text="Null in the break before it.")
    round_ends_at = serializers.DateTimeField(allow_null=True)
    seed = serializers.CharField(allow_null=True, help_text="Of its lots. Null until it is over.")
    level = TournamentLevel(allow_null=True, help_text="A freezeout's, while it is under way.")
    commitments = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="In a duplicate event, the hash of each deal's seed, round by round.",
    )
    version = serializers.IntegerField(help_text="Rises with every change.")
    organises = serializers.BooleanField(help_text="Whether you do.")
    entry = serializers.IntegerField(allow_null=True, help_text="Yours.")
    table = serializers.UUIDField(allow_null=True, help_text="Yours, while there is play for you at it.")


class TournamentLogLine(serializers.Serializer[Any]):
    action = serializers.CharField(help_text=", ".join(LogLine.Action.values))
    by = serializers.IntegerField(source="by_id", allow_null=True, help_text="Null if the hall did it.")
    round = serializers.IntegerField()
    entry = serializers.IntegerField(source="entry_id", allow_null=True)
    reason = serializers.CharField()
    details = serializers.DictField()
    at = serializers.DateTimeField()


class Tournaments(EventView):
    @extend_schema(parameters=[TournamentFilter], responses=TournamentSummary(many=True))
    def get(self, request: Request) -> Response:
        """The tournaments of your clubs and of the hall, newest first."""
        found = access.visible(self.user).filter(**validated_query(TournamentFilter, request))
        return self.paged(TournamentSummary, found, "-pk")

    @extend_schema(request=NewTournament, responses={201: TournamentDetails})
    def post(self, request: Request) -> Response:
        """Create a tournament. For a club's organisers, or with no club for the hall's staff."""
        planning.require_creator(self.user, validated(TournamentClub, request)["club"])
        sent = validated(NewTournament, request)
        event = planning.create(user=self.user, club_id=sent.pop("club"), **sent)
        return Response(details(self.user, event), status=201)


class Systems(EventView):
    @extend_schema(parameters=[TournamentGame], responses=TournamentSystems)
    def get(self, request: Request) -> Response:
        """The systems that suit a game."""
        systems = suiting.systems(catalogue.listing(validated_query(TournamentGame, request)["game"]))
        return Response(
            {"systems": systems, "in_person": [each for each in systems if each in suiting.IN_PERSON]}
        )


class OnDemand(EventView):
    @extend_schema(request=TournamentGame, responses={201: TournamentDetails})
    def post(self, request: Request) -> Response:
        """Enter a short event that starts in a few seconds, filled with bots. Twice is harmless."""
        event = planning.on_demand(user=self.user, **validated(TournamentGame, request))
        return Response(details(self.user, event), status=201)


class OneTournament(EventView):
    @extend_schema(responses=TournamentDetails)
    def get(self, request: Request, tournament: int) -> Response:
        """How a tournament stands, and your table in it."""
        return Response(details(self.user, self.event()))

    @extend_schema(request=TournamentAmendment, responses=TournamentDetails)
    def patch(self, request: Request, tournament: int) -> Response:
        """Change its name or starting time, until it starts. For organisers."""
        event = self.event(organising=True)
        planning.amend(event=event, user=self.user, **validated(TournamentAmendment, request))
        return Response(details(self.user, self.event()))


class Log(EventView):
    @extend_schema(responses=TournamentLogLine(many=True))
    def get(self, request: Request, tournament: int) -> Response:
        """What its organisers and the hall have done, newest first."""
        return self.paged(TournamentLogLine, self.event().log.all(), "-pk")


def details(user: User, event: Tournament) -> object:
    own = event.competitors.filter(user=user).values_list("entry", flat=True).first()
    more = {
        "title": event.title,
        "entries": event.entries.count(),
        "paused": event.paused_at is not None,
        "round_ends_at": access.round_ends_at(event),
        "seed": event.seed if event.is_over else None,
        "level": chips.level(event),
        "commitments": deals.commitments(event),
        "organises": access.organises(user, event),
        "entry": own,
        "table": access.own_table(user, event) if own else None,
    }
    return TournamentDetails(vars(event) | more).data


urlpatterns = [
    path("tournaments/", Tournaments.as_view()),
    path("tournaments/systems/", Systems.as_view()),
    path("tournaments/on-demand/", OnDemand.as_view()),
    path("tournaments/<int:tournament>/", OneTournament.as_view()),
    path("tournaments/<int:tournament>/log/", Log.as_view()),
]
