"""The API routes for profiles and leaderboards."""

from typing import Any, get_args

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts import access, friends
from accounts.api.shapes import Player
from accounts.sessions import signed_in
from bowang.core.http import paging
from bowang.core.http.api import validated_query
from lobby.catalogue import services as catalogue
from lobby.ratings import leaderboards, standings


class GameStatistics(serializers.Serializer[Any]):
    game = serializers.CharField()
    hands = serializers.IntegerField()
    wins = serializers.IntegerField()
    win_rate = serializers.FloatField(help_text="From 0 to 1.")
    best = serializers.IntegerField(allow_null=True, help_text="The most points won in one hand.")
    rating = serializers.IntegerField(source="shown_rating", allow_null=True)
    rated_hands = serializers.IntegerField()
    provisional = serializers.BooleanField()


class PlayerProfile(Player):
    joined_at = serializers.DateTimeField()
    is_bot = serializers.BooleanField(help_text="A bot account. Its ratings are those of the bots' ladder.")
    owner = serializers.IntegerField(allow_null=True, help_text="The number of the player who made this bot.")
    relation = serializers.ChoiceField(get_args(friends.Relation))
    games = GameStatistics(many=True)


class LeaderboardPlace(serializers.Serializer[Any]):
    place = serializers.IntegerField(source="number")
    player = Player(source="standing.user")
    statistics = GameStatistics(source="standing")


class LeaderboardQuery(serializers.Serializer[Any]):
    among = serializers.ChoiceField(leaderboards.AMONG, default="all")
    after = serializers.IntegerField(min_value=0, max_value=10**9, default=0, help_text="A place.")
    limit = serializers.IntegerField(
        min_value=1, max_value=paging.Pagination.max_page_size, default=paging.SIZE
    )


class LeaderboardPage(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = LeaderboardPlace(many=True)
    own = LeaderboardPlace(allow_null=True, help_text="Your place, on whichever page it is.")


class Profile(APIView):
    @extend_schema(responses=PlayerProfile)
    def get(self, request: Request, player: int) -> Response:
        """A player's statistics and ratings, and what they are to you."""
        viewer = signed_in(request)
        shown = access.player(player)
        more = {
            "joined_at": shown.joined_at,
            "is_bot": shown.is_bot,
            "owner": shown.owner_id,
            "relation": friends.relation(viewer, shown),
            "games": standings.of(shown),
        }
        return Response(PlayerProfile({**Player(shown).data, **more}).data)


class Leaderboard(APIView):
    @extend_schema(parameters=[LeaderboardQuery], responses=LeaderboardPage)
    def get(self, request: Request, game: str) -> Response:
        """A game's players, best first, overall or among your friends; or the bots' ladder."""
        query = validated_query(LeaderboardQuery, request)
        after, size = query["after"], query["limit"]
        board = leaderboards.board(
            viewer=signed_in(request),
            game=catalogue.known(game).game.id,
            among=query["among"],
            after=after,
            size=size,
        )
        url = request.build_absolute_uri()
        page = {
            "next": replace_query_param(url, "after", after + size) if board.has_more else None,
            "previous": replace_query_param(url, "after", max(after - size, 0)) if after else None,
            "results": board.places,
            "own": board.own,
        }
        return Response(LeaderboardPage(page).data)


urlpatterns = [
    path("players/<int:player>/", Profile.as_view()),
    path("leaderboards/<slug:game>/", Leaderboard.as_view()),
]
