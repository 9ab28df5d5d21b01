"""The API routes that list the games and start practice or a quick match."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.sessions import signed_in
from bowang.core.http.api import validated
from games.rules.contract import Json
from games.rules.listing import Listing
from games.tables.scheduling import masters
from lobby.catalogue import services as catalogue
from lobby.matchmaking import matching, practice
from lobby.matchmaking.models import Ticket
from lobby.seats.keep_seat import KeepSeat, keep_seat_if_asked


class GameChoice(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64)


class PracticeChoice(GameChoice):
    level = serializers.CharField(
        max_length=64,
        required=False,
        allow_null=True,
        help_text="One of the game's `levels`. By default, normal.",
    )


class TierChoice(GameChoice):
    tier = serializers.CharField(max_length=64)


class GameTier(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    base = serializers.IntegerField(help_text="Beans a point.")
    entry = serializers.IntegerField(help_text="The least that a player needs.")
    cap = serializers.IntegerField(help_text="The most that a player wins or loses in a hand.")
    playing = serializers.IntegerField(help_text="People, not bots.")
    waiting = serializers.IntegerField()


class GameOption(serializers.Serializer[Any]):
    id = serializers.CharField()
    choices = serializers.ListField(child=serializers.CharField(), help_text="The first is the default.")


class ListedGame(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    min_seats = serializers.IntegerField()
    max_seats = serializers.IntegerField()
    room_seats = serializers.ListField(child=serializers.IntegerField(), help_text="What a room may have.")
    match_seats = serializers.IntegerField(help_text="How many players a quick match needs.")
    open_seating = serializers.BooleanField()
    tiers = GameTier(many=True, help_text="Cheapest first.")
    options = GameOption(many=True)
    levels = serializers.ListField(child=serializers.CharField(), help_text="Of its bots, lowest first.")


class PracticeTable(serializers.Serializer[Any]):
    table = serializers.UUIDField()


class MatchState(serializers.Serializer[Any]):
    table = serializers.UUIDField(allow_null=True)
    waiting = serializers.BooleanField()


class Games(APIView):
    authentication_classes = []
    permission_classes = []

    @extend_schema(responses=ListedGame(many=True))
    def get(self, request: Request) -> Response:
        """List the hall's games."""
        crowds = matching.crowds()
        return Response([_game(listed, crowds) for listed in catalogue.listings()])


class Practice(APIView):
    @extend_schema(parameters=[KeepSeat], request=PracticeChoice, responses={201: PracticeTable})
    def post(self, request: Request) -> Response:
        """Sit at a free table with bots."""
        choice = validated(PracticeChoice, request)
        listed = catalogue.listing(choice["game"])
        level = practice.level(listed, choice.get("level"))
        keep_seat_if_asked(request)
        return Response(
            {"table": practice.start(user=signed_in(request), listed=listed, level=level)}, status=201
        )


class Match(APIView):
    @extend_schema(parameters=[KeepSeat], request=TierChoice, responses=MatchState)
    def post(self, request: Request) -> Response:
        """Queue for a quick match."""
        user, choice = signed_in(request), validated(TierChoice, request)
        listed = catalogue.listing(choice["game"])
        tier = catalogue.tier(listed, choice["tier"])
        keep_seat_if_asked(request, going_to=matching.just_matched(user, listed, tier))
        return _state(
            user, matching.enter(user=user, listed=listed, tier=tier, patience=matching.API_PATIENCE)
        )

    @extend_schema(responses=MatchState)
    def get(self, request: Request) -> Response:
        """Ask whether a table is found, at least once a minute to stay in the queue."""
        user = signed_in(request)
        return _state(user, matching.check(user=user, patience=matching.API_PATIENCE))

    @extend_schema(responses={200: MatchState})
    def delete(self, request: Request) -> Response:
        """Leave the queue. `table` is set if the match came first."""
        matching.cancel(user=signed_in(request))
        return self.get(request)


def _state(user: User, table: str | None) -> Response:
    return Response({"table": table, "waiting": Ticket.objects.filter(user=user).exists()})


def _game(listed: Listing, crowds: dict[tuple[str, str], matching.Crowd]) -> Json:
    game = listed.game
    return {
        "id": game.id,
        "name": _(listed.name),
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "room_seats": list(listed.seat_counts),
        "match_seats": matching.players_needed(listed),
        "tiers": [
            {"id": tier.id, "name": _(tier.name), "base": tier.base, "entry": tier.entry, "cap": tier.cap}
            | crowds[game.id, tier.id]._asdict()
            for tier in listed.tiers
        ],
        "open_seating": game.open_seating,
        "options": [{"id": option.id, "choices": list(option.choices)} for option in game.options],
        "levels": [level.value for level in masters.levels(game.id)],
    }


urlpatterns = [
    path("games/", Games.as_view()),
    path("practice/", Practice.as_view()),
    path("match/", Match.as_view()),
]
