"""The API routes for advice at a table and the review of a finished hand."""

from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.api import validated_query
from games.tables.replays.hand_access import hand_for
from lobby.coaching import services as coaching
from lobby.coaching.evaluations import evaluation_of


class OpenPrompt(serializers.Serializer[Any]):
    prompt = serializers.IntegerField(help_text="The id of your open prompt.")


class ExplainedMove(serializers.Serializer[Any]):
    action = serializers.DictField(help_text="As an `act` frame takes it.")
    name = serializers.CharField()
    facts = serializers.ListField(child=serializers.CharField())


class Lesson(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="The same whenever this lesson comes up.")
    text = serializers.CharField()


class AdvisedMove(ExplainedMove):
    lesson = Lesson(allow_null=True, help_text="What a newcomer needs to know here.")


class ReviewMoment(serializers.Serializer[Any]):
    step = serializers.IntegerField(help_text="The step of the hand just before the move.")
    regret = serializers.FloatField(help_text="From 0 to 1, where the move throws the hand away.")
    played = ExplainedMove()
    advised = ExplainedMove()


class HandReview(serializers.Serializer[Any]):
    decisions = serializers.IntegerField(help_text="The moves that you made yourself.")
    examined = serializers.IntegerField(help_text="Fewer if time ran out.")
    moments = ReviewMoment(many=True, help_text="The worst few, in play order.")
    has_evaluation = serializers.BooleanField(help_text="The hall has an outside engine for this game.")


class EvaluatedPosition(serializers.Serializer[Any]):
    ply = serializers.IntegerField(help_text="How many moves have been made.")
    step = serializers.IntegerField(help_text="The step of the hand that shows it.")
    outlook = serializers.FloatField(help_text="From -1, where you have lost, to 1.")
    lead = serializers.FloatField(allow_null=True, help_text="Yours, in the engine's points.")
    mate = serializers.IntegerField(allow_null=True, help_text="In moves. Negative if you are mated.")
    mover = serializers.IntegerField(allow_null=True, help_text="The seat whose move led here.")
    move = serializers.CharField(allow_null=True)
    better = serializers.CharField(allow_null=True, help_text="The engine's move, in place of a mistake.")
    is_end = serializers.BooleanField(help_text="Play is over, so `outlook` is the result.")


class HandEvaluation(serializers.Serializer[Any]):
    engine = serializers.CharField()
    positions = serializers.IntegerField()
    points = EvaluatedPosition(many=True, help_text="Fewer than `positions` if time ran out.")


class Advice(APIView):
    @extend_schema(parameters=[OpenPrompt], responses=AdvisedMove)
    def get(self, request: Request, table_id: UUID) -> Response:
        """The expert's answer to your open prompt. Only at a free table where all the others are bots."""
        asked = validated_query(OpenPrompt, request)
        return Response(coaching.advice(user=signed_in(request), table_id=table_id, **asked))


class Review(APIView):
    @extend_schema(responses=HandReview)
    def get(self, request: Request, key: UUID) -> Response:
        """Where the expert, seeing only what you saw, would have chosen otherwise."""
        part = hand_for(request.user, key).own
        assert part
        return Response(coaching.review_of(part))


class Evaluation(APIView):
    @extend_schema(responses=HandEvaluation)
    def get(self, request: Request, key: UUID) -> Response:
        """How the game stood after each move, by the hall's outside engine."""
        part = hand_for(request.user, key).own
        assert part
        return Response(evaluation_of(part))


urlpatterns = [
    path("tables/<uuid:table_id>/advice/", Advice.as_view()),
    path("hands/<uuid:key>/review/", Review.as_view()),
    path("hands/<uuid:key>/evaluation/", Evaluation.as_view()),
]
