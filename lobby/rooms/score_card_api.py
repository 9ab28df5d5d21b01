"""The API routes for score cards."""

from typing import Any, get_args
from uuid import UUID

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.shapes import Player
from accounts.models import Avatar
from accounts.sessions import signed_in
from games.tables.engine.room_state import Ending
from games.tables.models import ScoreCard, ScoredHand, ScoreRow
from games.tables.storage import score_cards


class ScoreCardPlayer(Player):
    nickname = serializers.CharField(source="shown_name")
    avatar = serializers.ChoiceField(Avatar.values, source="shown_avatar")


class ScoreCardRow(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    player = ScoreCardPlayer(source="user", allow_null=True, help_text="Null for a bot.")
    bot_seat = serializers.IntegerField(allow_null=True)
    points = serializers.IntegerField()
    side = serializers.IntegerField(allow_null=True, help_text="From 0, in a game with fixed partners.")
    place = serializers.IntegerField(allow_null=True, help_text="For those who finished the card's match.")


class ScoreCardTotals(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    game = serializers.CharField()
    name = serializers.CharField()
    hands = serializers.IntegerField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True)
    by_match = serializers.BooleanField(help_text="It ends with the game's own match.")
    played = serializers.IntegerField()
    levels = serializers.ListField(child=serializers.CharField(), help_text="By side, if the game has them.")
    ending = serializers.SerializerMethodField(help_text="Null while it is running.")
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)
    rows = ScoreCardRow(many=True, help_text="Best first.")
    winners = serializers.SerializerMethodField(help_text="Ids of rows, once the card is final.")

    @extend_schema_field(serializers.ChoiceField(get_args(Ending), allow_null=True))
    def get_ending(self, card: ScoreCard) -> str | None:
        return card.ending or None

    def get_winners(self, card: ScoreCard) -> list[int]:
        return [row.pk for row in score_cards.winners(card)]


class OwnScoreCard(serializers.Serializer[Any]):
    points = serializers.IntegerField(help_text="Your own.")
    card = ScoreCardTotals()


class ScoreCardHand(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    hand = serializers.UUIDField(source="hand_id")
    points = serializers.DictField(child=serializers.IntegerField(), help_text="By the id of the card's row.")
    levels = serializers.ListField(child=serializers.CharField(), help_text="By side, after this hand.")
    match_winners = serializers.ListField(
        child=serializers.IntegerField(), help_text="Ids of rows, if this hand ended a match."
    )


class OwnCards(ListAPIView[ScoreRow]):
    """The score cards that you are on, newest first."""

    serializer_class = OwnScoreCard
    queryset = ScoreRow.objects.none()

    def get_queryset(self) -> QuerySet[ScoreRow]:
        return score_cards.rows_of(signed_in(self.request))


class Card(APIView):
    @extend_schema(responses=ScoreCardTotals)
    def get(self, request: Request, card: UUID) -> Response:
        """A room's totals, running or final."""
        return Response(ScoreCardTotals(score_cards.card_for(signed_in(request), card)).data)


class CardHands(ListAPIView[ScoredHand]):
    """A score card hand by hand, newest first."""

    serializer_class = ScoreCardHand
    queryset = ScoredHand.objects.none()

    def get_queryset(self) -> QuerySet[ScoredHand]:
        return score_cards.card_for(signed_in(self.request), self.kwargs["card"]).scored.all()


urlpatterns = [
    path("score-cards/", OwnCards.as_view()),
    path("score-cards/<uuid:card>/", Card.as_view()),
    path("score-cards/<uuid:card>/hands/", CardHands.as_view()),
]
