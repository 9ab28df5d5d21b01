"""The API routes for a club's score cards, their corrections and the log of those."""

from functools import partial
from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bowang.core.http.api import validated, validated_query
from lobby.catalogue import services as catalogue
from lobby.clubs import results, seasons
from lobby.clubs.access import Role
from lobby.clubs.api.base import ClubPlayer, ClubView, number_field
from lobby.clubs.models import Membership


class ClubScore(serializers.Serializer[Any]):
    points = serializers.IntegerField()
    won = serializers.BooleanField()


class ClubCardRow(ClubScore):
    player = ClubPlayer()


class ClubCard(serializers.Serializer[Any]):
    id = serializers.UUIDField(
        source="result.card_id", help_text="`score-cards/ID/` has it as it was played."
    )
    game = serializers.CharField(source="result.game")
    name = serializers.CharField(source="result.card.name")
    hands = serializers.IntegerField(source="result.card.hands", allow_null=True)
    played = serializers.IntegerField(source="result.card.played")
    ending = serializers.SerializerMethodField(help_text="Null while it is running.")
    started_at = serializers.DateTimeField(source="result.card.started_at")
    is_struck = serializers.BooleanField(source="result.is_struck")
    version = serializers.IntegerField(source="result.version", help_text="How often it has been corrected.")
    rows = ClubCardRow(source="lines", many=True, help_text="As corrected, best first.")

    def get_ending(self, sheet: results.Sheet) -> str | None:
        return sheet.result.card.ending or None


class ClubCardQuery(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64, required=False)
    season = number_field(required=False)
    player = number_field(required=False)


class CardAmendment(serializers.Serializer[Any]):
    version = serializers.IntegerField(
        help_text="The card's as you saw it. An old one gets `result_changed`."
    )
    reason = serializers.CharField(help_text="Every member can read it.")


class CorrectedPoints(serializers.Serializer[Any]):
    player = number_field()
    points = serializers.IntegerField()


class CardCorrection(CardAmendment):
    rows = CorrectedPoints(many=True, default=list, help_text="Whoever is left out keeps their points.")
    winners = serializers.ListField(
        child=number_field(),
        default=None,
        allow_null=True,
        help_text="By default a match's winners stay, and another card's are whoever now leads.",
    )


class CorrectedRow(serializers.Serializer[Any]):
    player = ClubPlayer()
    before = ClubScore()
    after = ClubScore()


class LoggedCorrection(serializers.Serializer[Any]):
    card = serializers.UUIDField(source="correction.result.card_id")
    game = serializers.CharField(source="correction.result.game")
    action = serializers.ChoiceField(results.Action.values, source="correction.action")
    reason = serializers.CharField(source="correction.reason")
    at = serializers.DateTimeField(source="correction.at")
    by = ClubPlayer()
    rows = CorrectedRow(source="changes", many=True)


class Cards(ClubView):
    @extend_schema(parameters=[ClubCardQuery], responses=ClubCard(many=True))
    def get(self, request: Request, club: int) -> Response:
        """A club's cards, newest first. A member gets only their own, unless the club has `open_cards`."""
        me, query = self.me(), validated_query(ClubCardQuery, request)
        game = catalogue.known(query["game"]).game.id if "game" in query else None
        season = seasons.one(me, query["season"]) if "season" in query else None
        found = results.visible(me, game=game, player_id=query.get("player"))
        return self.paged(ClubCard, seasons.within(found, season), partial(results.sheets, me))


class Card(ClubView):
    @extend_schema(responses=ClubCard)
    def get(self, request: Request, club: int, club_card: UUID) -> Response:
        """A card as the club counts it."""
        return _card(self.me(), club_card)


class Striking(ClubView):
    struck = True

    @extend_schema(request=CardAmendment, responses=ClubCard)
    def post(self, request: Request, club: int, club_card: UUID) -> Response:
        """Strike a final card out of the standings, or restore it. For organisers."""
        me = self.me(Role.ORGANISER)
        results.strike(me=me, card_id=club_card, struck=self.struck, **validated(CardAmendment, request))
        return _card(me, club_card)


class Correcting(ClubView):
    @extend_schema(request=CardCorrection, responses=ClubCard)
    def post(self, request: Request, club: int, club_card: UUID) -> Response:
        """Correct a final card's points, which must still add up, or its winners. For organisers."""
        me, sent = self.me(Role.ORGANISER), validated(CardCorrection, request)
        points = {row["player"]: row["points"] for row in sent.pop("rows")}
        results.correct(me=me, card_id=club_card, points=points, **sent)
        return _card(me, club_card)


class Log(ClubView):
    @extend_schema(responses=LoggedCorrection(many=True))
    def get(self, request: Request, club: int) -> Response:
        """Every correction, newest first."""
        me = self.me()
        return self.paged(LoggedCorrection, results.log(me), partial(results.entries, me))


def _card(me: Membership, card_id: UUID) -> Response:
    [sheet] = results.sheets(me, [results.one(me, card_id)])
    return Response(ClubCard(sheet).data)


urlpatterns = [
    path("clubs/<int:club>/score-cards/", Cards.as_view()),
    path("clubs/<int:club>/score-cards/<uuid:club_card>/", Card.as_view()),
    path("clubs/<int:club>/score-cards/<uuid:club_card>/strike/", Striking.as_view()),
    path("clubs/<int:club>/score-cards/<uuid:club_card>/restore/", Striking.as_view(struck=False)),
    path("clubs/<int:club>/score-cards/<uuid:club_card>/correct/", Correcting.as_view()),
    path("clubs/<int:club>/corrections/", Log.as_view()),
]
