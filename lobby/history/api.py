"""The API routes for finished hands and their share links."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from games.rules.contract import Json
from games.tables.models import Participant
from games.tables.replays import history
from games.tables.replays.hand_access import hand_for
from lobby.catalogue import services as catalogue
from lobby.history import replays

_SEAT = OpenApiParameter("seat", int, description="Another seat's point of view. Never in Hold'em.")


class HandOpponent(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    name = serializers.CharField()
    avatar = serializers.CharField()
    bot = serializers.BooleanField()
    level = serializers.CharField(allow_null=True, help_text="A bot's: easy, normal, expert or master.")


class HandSummary(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    game = serializers.CharField()
    kind = serializers.CharField(help_text="practice, match or room")
    ended_at = serializers.DateTimeField()
    seat = serializers.IntegerField()
    points = serializers.IntegerField()
    beans = serializers.IntegerField(allow_null=True)
    match_stakes = serializers.CharField(
        allow_null=True, help_text="held, paid or returned, if beans were staked on the hand's whole match."
    )
    place = serializers.IntegerField(allow_null=True, help_text="Yours, if the hand ended a match.")
    void = serializers.BooleanField()
    void_reason = serializers.CharField(allow_null=True, help_text="As in the hand's result.")
    opponents = HandOpponent(many=True)

    def to_representation(self, instance: Participant) -> Json:
        return super().to_representation(replays.summary(instance))


class HandStep(serializers.Serializer[Any]):
    view = serializers.DictField(allow_null=True)
    events = serializers.ListField(child=serializers.DictField())
    on_clock = serializers.ListField(child=serializers.IntegerField())


class HandDocument(serializers.Serializer[Any]):
    format = serializers.CharField()
    id = serializers.UUIDField()
    game = serializers.CharField()
    rules_version = serializers.IntegerField()
    chance_version = serializers.IntegerField()
    ended_at = serializers.DateTimeField()
    terms = serializers.DictField()
    seat = serializers.IntegerField(allow_null=True)
    result = serializers.DictField()
    script = serializers.DictField(allow_null=True)
    steps = HandStep(many=True)


class HandCheck(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="seed, deal, moves or result")
    passed = serializers.BooleanField(allow_null=True, help_text="Null if it could not be made.")
    message = serializers.CharField()


class HandVerdict(serializers.Serializer[Any]):
    commitment = serializers.CharField()
    passed = serializers.BooleanField(help_text="No check failed.")
    checks = HandCheck(many=True)


class HandLink(serializers.Serializer[Any]):
    token = serializers.CharField(allow_null=True)
    url = serializers.URLField(allow_null=True)


@extend_schema_view(get=extend_schema(parameters=[OpenApiParameter("game", str)]))
class Hands(ListAPIView[Participant]):
    """Your finished hands, newest first."""

    serializer_class = HandSummary
    queryset = Participant.objects.none()

    def get_queryset(self) -> QuerySet[Participant]:
        wanted = self.request.query_params.get("game")
        game = catalogue.known(wanted).game.id if wanted else None
        return history.played_by(signed_in(self.request), game=game)


class OneHand(APIView):
    @extend_schema(parameters=[_SEAT], responses=HandDocument)
    def get(self, request: Request, key: UUID | str) -> Response:
        """A finished hand, step by step. `bowang verify` reads this."""
        viewing = hand_for(request.user, key).from_seat(request.query_params.get("seat"))
        return Response(history.document(viewing))


class Verification(APIView):
    @extend_schema(responses=HandVerdict)
    def get(self, request: Request, key: UUID | str) -> Response:
        """Have the hall check a finished hand's deal, moves and points."""
        viewing = hand_for(request.user, key)
        return Response(replays.verdict(request, viewing, history.document(viewing)))


class Sharing(APIView):
    @extend_schema(responses=HandLink)
    def get(self, request: Request, key: UUID) -> Response:
        """Your link to this hand, or nulls."""
        return _link(request, history.share_token(_own_part(request, key)))

    @extend_schema(request=None, responses=HandLink)
    def post(self, request: Request, key: UUID) -> Response:
        """Make a link that anybody can open. In Hold'em it shows your own cards."""
        return _link(request, history.share(part=_own_part(request, key)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, key: UUID) -> Response:
        """Withdraw your link to this hand."""
        history.unshare(part=_own_part(request, key))
        return Response(status=204)


def _own_part(request: Request, hand_id: UUID) -> Participant:
    part = hand_for(request.user, hand_id).own
    assert part
    return part


def _link(request: Request, token: str | None) -> Response:
    return Response({"token": token, "url": token and replays.link(request, token)})


urlpatterns = [
    path("hands/", Hands.as_view()),
    path("hands/<uuid:key>/", OneHand.as_view()),
    path("hands/<uuid:key>/verification/", Verification.as_view()),
    path("hands/<uuid:key>/share/", Sharing.as_view()),
    path("shared/<slug:key>/", OneHand.as_view(permission_classes=[AllowAny])),
    path("shared/<slug:key>/verification/", Verification.as_view(permission_classes=[AllowAny])),
]
