"""The API routes for a player's day, their rewards, anybody's titles and the weekly board."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import access
from accounts.api.shapes import Player
from accounts.sessions import signed_in
from bowang.core.http.addresses import client_address
from bowang.core.http.api import validated_query
from lobby.progress import board, experience, overview, rewards


class CheckInRound(serializers.Serializer[Any]):
    beans = serializers.ListField(child=serializers.IntegerField(), help_text="For each of the seven days.")
    done = serializers.IntegerField(help_text="From 0 to 7.")
    is_due = serializers.BooleanField()


class DailyTask(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    game = serializers.CharField(allow_null=True, help_text="One that would do, if not any.")
    progress = serializers.IntegerField()
    goal = serializers.IntegerField()
    beans = serializers.IntegerField()


class WaitingReward(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text="`task`, `achievement` or `title`.")
    name = serializers.CharField()
    beans = serializers.IntegerField()


class FamilyTitle(serializers.Serializer[Any]):
    family = serializers.CharField()
    name = serializers.CharField(help_text="The family's, translated.")
    experience = serializers.IntegerField(source="points")
    rank = serializers.IntegerField(help_text="From 0.")
    title = serializers.CharField()
    next_at = serializers.IntegerField(allow_null=True, help_text="The experience that the next title takes.")


class ShownAchievement(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    earned_on = serializers.DateField(allow_null=True)


class OwnAchievement(ShownAchievement):
    beans = serializers.IntegerField()
    hand = serializers.UUIDField(allow_null=True, help_text="The hand that earned it.")


class OwnDay(serializers.Serializer[Any]):
    day = serializers.DateField(help_text="In the hall's time zone.")
    check_in = CheckInRound(allow_null=True)
    tasks = DailyTask(many=True)
    waiting = WaitingReward(many=True)
    experience = serializers.IntegerField(help_text="Earned today.")
    titles = FamilyTitle(many=True)
    achievements = OwnAchievement(many=True)
    resting = serializers.BooleanField(help_text="You have reached your own limit of play time.")


class CollectedRewards(serializers.Serializer[Any]):
    beans = serializers.IntegerField()
    waiting = serializers.IntegerField(help_text="How many rewards are left.")


class PlayerHonours(serializers.Serializer[Any]):
    titles = FamilyTitle(many=True)
    achievements = ShownAchievement(many=True)


class WeeklyQuery(serializers.Serializer[Any]):
    week = serializers.ChoiceField(["this", "last"], default="this")
    among = serializers.ChoiceField(["all", "friends"], default="all")


class WeeklyPlace(serializers.Serializer[Any]):
    place = serializers.IntegerField()
    player = Player()
    experience = serializers.IntegerField()


class WeeklyPlaces(serializers.Serializer[Any]):
    first_day = serializers.DateField()
    last_day = serializers.DateField()
    results = WeeklyPlace(many=True)
    own = WeeklyPlace(allow_null=True)


class Today(APIView):
    @extend_schema(responses=OwnDay)
    def get(self, request: Request) -> Response:
        """Your check-in, tasks, titles and achievements, and the rewards that wait for you."""
        return Response(OwnDay(overview.today(signed_in(request).pk)).data)


class Collect(APIView):
    @extend_schema(request=None, responses={201: CollectedRewards})
    def post(self, request: Request) -> Response:
        """Collect the rewards that wait, as far as today's caps allow."""
        collected = rewards.collect(user_id=signed_in(request).pk, address=client_address(request))
        return Response(CollectedRewards(collected).data, status=201)


class Honours(APIView):
    @extend_schema(responses=PlayerHonours)
    def get(self, request: Request, player: int) -> Response:
        """A player's titles and achievements."""
        shown = access.player(player).pk
        found = {"titles": experience.ladders(shown), "achievements": overview.achievements(shown)}
        return Response(PlayerHonours(found).data)


class WeeklyBoard(APIView):
    @extend_schema(parameters=[WeeklyQuery], responses=WeeklyPlaces)
    def get(self, request: Request) -> Response:
        """The fifty players who have earned the most experience in a week, and your own place."""
        query = validated_query(WeeklyQuery, request)
        found = board.of_week(
            viewer=signed_in(request),
            last_week=query["week"] == "last",
            among_friends=query["among"] == "friends",
        )
        return Response(WeeklyPlaces(found).data)


urlpatterns = [
    path("today/", Today.as_view()),
    path("today/collect/", Collect.as_view()),
    path("players/<int:player>/honours/", Honours.as_view()),
    path("weekly-board/", WeeklyBoard.as_view()),
]
