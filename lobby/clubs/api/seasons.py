"""The API routes for a club's seasons, standings, attendance and CSV files."""

from typing import Any

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bowang.core.http.api import validated, validated_query
from lobby.catalogue import services as catalogue
from lobby.clubs import downloads, seasons
from lobby.clubs.access import Role
from lobby.clubs.api.base import ClubPlayer, ClubView, number_field
from lobby.clubs.models import Membership, Season

_FILES = {
    "standings": downloads.standings,
    "attendance": downloads.attendance,
    "score-cards": downloads.cards,
}


class ClubSeason(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField()
    starts_on = serializers.DateField(help_text="In the hall's time zone.")
    ends_on = serializers.DateField(default=None, allow_null=True, help_text="Included. Null for no end.")


class SeasonQuery(serializers.Serializer[Any]):
    season = number_field(required=False, help_text="By default, all time.")


class StandingsQuery(SeasonQuery):
    game = serializers.CharField(max_length=64, required=False, help_text="By default, the most played.")


class ClubStanding(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="By points, then wins. Those who are level share it.")
    player = ClubPlayer()
    points = serializers.IntegerField()
    wins = serializers.IntegerField()
    cards = serializers.IntegerField()
    days = serializers.IntegerField(help_text="On which they played this game.")


class ClubStandings(serializers.Serializer[Any]):
    game = serializers.CharField(allow_null=True, help_text="Null if nothing has been played.")
    games = serializers.ListField(child=serializers.CharField(), help_text="All that have standings.")
    results = ClubStanding(many=True)


class ClubAttendance(serializers.Serializer[Any]):
    player = ClubPlayer()
    days = serializers.IntegerField()
    cards = serializers.IntegerField()
    last_day = serializers.DateField(allow_null=True)


class Seasons(ClubView):
    @extend_schema(responses=ClubSeason(many=True))
    def get(self, request: Request, club: int) -> Response:
        """A club's seasons."""
        return self.paged(ClubSeason, seasons.of(self.me()))

    @extend_schema(request=ClubSeason, responses={201: ClubSeason})
    def post(self, request: Request, club: int) -> Response:
        """Add a season. It counts every card of its days. For organisers."""
        season = seasons.create(me=self.me(Role.ORGANISER), **validated(ClubSeason, request))
        return Response(ClubSeason(season).data, status=201)


class OneSeason(ClubView):
    @extend_schema(request=ClubSeason, responses=ClubSeason)
    def put(self, request: Request, club: int, season: int) -> Response:
        """Change a season's name and dates. For organisers."""
        changed = seasons.change(
            me=self.me(Role.ORGANISER), season_id=season, **validated(ClubSeason, request)
        )
        return Response(ClubSeason(changed).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, club: int, season: int) -> Response:
        """Delete a season. Its cards stay. For organisers."""
        seasons.delete(me=self.me(), season_id=season)
        return Response(status=204)


class Standings(ClubView):
    @extend_schema(parameters=[StandingsQuery], responses=ClubStandings)
    def get(self, request: Request, club: int) -> Response:
        """One game's table, whole, from the final cards that are not struck out."""
        me, query = self.me(), validated_query(StandingsQuery, request)
        season = _season(me, request)
        games = seasons.games(me, season)
        game = catalogue.known(query["game"]).game.id if "game" in query else next(iter(games), None)
        rows = seasons.standings(me, season, game) if game else []
        return Response(ClubStandings({"game": game, "games": games, "results": rows}).data)


class Attendance(ClubView):
    pagination_class = None

    @extend_schema(parameters=[SeasonQuery], responses=ClubAttendance(many=True))
    def get(self, request: Request, club: int) -> Response:
        """How often each member came, over all games."""
        me = self.me()
        return Response(ClubAttendance(seasons.attendance(me, _season(me, request)), many=True).data)


class Spreadsheet(ClubView):
    kind = ""

    @extend_schema(parameters=[SeasonQuery], responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, club: int) -> HttpResponse:
        """The same as CSV, with headings in your language."""
        me = self.me()
        return _FILES[self.kind](me, _season(me, request))


def _season(me: Membership, request: Request) -> Season | None:
    wanted = validated_query(SeasonQuery, request).get("season")
    return seasons.one(me, wanted) if wanted else None


urlpatterns = [
    path("clubs/<int:club>/seasons/", Seasons.as_view()),
    path("clubs/<int:club>/seasons/<int:season>/", OneSeason.as_view()),
    path("clubs/<int:club>/standings/", Standings.as_view()),
    path("clubs/<int:club>/attendance/", Attendance.as_view()),
    *(path(f"clubs/<int:club>/{kind}/csv/", Spreadsheet.as_view(kind=kind)) for kind in _FILES),
]
