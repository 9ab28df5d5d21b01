from typing import Any, get_args

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import access, friends
from accounts.models import User
from accounts.sessions import signed_in


class Standing(serializers.Serializer[Any]):
    relation = serializers.ChoiceField(get_args(friends.Relation))


class Friend(APIView):
    @extend_schema(request=None, responses=Standing)
    def put(self, request: Request, player: int) -> Response:
        """Ask to be friends, or accept their request."""
        user, other = _pair(request, player)
        friends.befriend(user=user, other=other)
        return Response({"relation": friends.relation(user, other)})

    @extend_schema(responses={204: None})
    def delete(self, request: Request, player: int) -> Response:
        """Remove a friend, or decline or withdraw a request."""
        user, other = _pair(request, player)
        friends.unfriend(user=user, other=other)
        return Response(status=204)


class Blocked(APIView):
    @extend_schema(request=None, responses=Standing)
    def put(self, request: Request, player: int) -> Response:
        """Block a player, which also ends a friendship."""
        user, other = _pair(request, player)
        friends.block(user=user, other=other)
        return Response({"relation": friends.relation(user, other)})

    @extend_schema(responses={204: None})
    def delete(self, request: Request, player: int) -> Response:
        """Unblock a player."""
        user, other = _pair(request, player)
        friends.unblock(user=user, other=other)
        return Response(status=204)


def _pair(request: Request, player: int) -> tuple[User, User]:
    user = signed_in(request)
    return user, access.player_for(user, player)


urlpatterns = [
    path("friends/<int:player>/", Friend.as_view()),
    path("blocks/<int:player>/", Blocked.as_view()),
]
