"""The API route for insight into one's own play in a game."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from lobby.catalogue import services as catalogue
from lobby.insights import reports


class InsightPoint(serializers.Serializer[Any]):
    at = serializers.DateTimeField()
    value = serializers.FloatField()


class InsightFigure(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.CharField(help_text="`rate`, from 0 to 1, or `points`.")
    value = serializers.FloatField(allow_null=True, help_text="Null if no hand counted.")
    hands = serializers.IntegerField(help_text="How many it is the mean of.")
    trend = InsightPoint(
        many=True, help_text=f"If it is charted, its mean over {reports.SPAN} hands at a time."
    )


class Insight(serializers.Serializer[Any]):
    game = serializers.CharField()
    hands = serializers.IntegerField(help_text=f"Your latest {reports.MOST_HANDS}, less the void ones.")
    figures = InsightFigure(many=True)
    points = InsightPoint(many=True, help_text="The running total after each hand, oldest first.")
    rating = serializers.IntegerField(allow_null=True)
    ratings = InsightPoint(many=True, help_text="Before the first change that is listed, and after each.")


class OwnInsight(APIView):
    @extend_schema(responses=Insight)
    def get(self, request: Request, game: str) -> Response:
        """Your figures, results and rating over your latest hands of a game."""
        return Response(Insight(reports.report(user=signed_in(request), listed=catalogue.known(game))).data)


urlpatterns = [path("me/insights/<slug:game>/", OwnInsight.as_view())]
