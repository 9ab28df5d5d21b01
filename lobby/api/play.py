from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.decorators import api_view, authentication_classes, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.sessions import signed_in
from bowang.core.api import validated
from games.rules.contract import Json
from games.rules.listing import Listing
from lobby import catalogue, matching, practice
from lobby.models import Ticket


class GameChoice(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64)


class TierChoice(GameChoice):
    tier = serializers.CharField(max_length=64)


@api_view(["GET"])
@authentication_classes([])
@permission_classes([])
def games(request: Request) -> Response:
    return Response([_game(listed) for listed in catalogue.listings()])


@api_view(["POST"])
def start_practice(request: Request) -> Response:
    listed = catalogue.listing(validated(GameChoice, request)["game"])
    return Response({"table": practice.start(user=signed_in(request), listed=listed)}, status=201)


@api_view(["GET", "POST", "DELETE"])
def match(request: Request) -> Response:
    user = signed_in(request)
    if request.method == "POST":
        choice = validated(TierChoice, request)
        listed = catalogue.listing(choice["game"])
        table = matching.enter(
            user=user,
            listed=listed,
            tier=catalogue.tier(listed, choice["tier"]),
            patience=matching.API_PATIENCE,
        )
    else:
        if request.method == "DELETE":
            matching.cancel(user=user)
        table = matching.check(user=user, patience=matching.API_PATIENCE)
    return Response({"table": table, "waiting": Ticket.objects.filter(user=user).exists()})


def _game(listed: Listing) -> Json:
    game = listed.game
    return {
        "id": game.id,
        "name": _(listed.name),
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "tiers": [
            {"id": tier.id, "name": _(tier.name), "base": tier.base, "entry": tier.entry, "cap": tier.cap}
            for tier in listed.tiers
        ],
        "open_seating": game.open_seating,
        "options": [{"id": option.id, "choices": list(option.choices)} for option in game.options],
    }


urlpatterns = [
    path("games/", games),
    path("practice/", start_practice),
    path("match/", match),
]
