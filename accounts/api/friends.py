"""The API routes for friend requests, blocks and finding players."""

from typing import Any, get_args

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import access, friends
from accounts.api.shapes import Player
from accounts.models import Block, Friendship, User
from accounts.sessions import signed_in


class Standing(serializers.Serializer[Any]):
    relation = serializers.ChoiceField(get_args(friends.Relation))


class Acquaintance(Standing):
    player = Player()


class FriendRequest(serializers.Serializer[Any]):
    asker = Player()
    asked = Player()


class BlockedPlayer(serializers.Serializer[Any]):
    player = Player(source="blocked")


class Search(APIView):
    @extend_schema(
        parameters=[
            OpenApiParameter("q", required=True, description="A player number, or part of a nickname.")
        ],
        responses=Acquaintance(many=True),
    )
    def get(self, request: Request) -> Response:
        """Find up to 20 players, best match first."""
        user = signed_in(request)
        found = access.search(user, request.query_params.get("q", ""))
        return Response(Acquaintance(friends.with_relations(user, found), many=True).data)


class Requests(ListAPIView[Friendship]):
    """Friend requests that wait for an answer, sent and received."""

    serializer_class = FriendRequest

    def get_queryset(self) -> QuerySet[Friendship]:
        return friends.requests(signed_in(self.request).pk).select_related("first", "second", "asker")


class BlockList(ListAPIView[Block]):
    """The players whom you have blocked."""

    serializer_class = BlockedPlayer

    def get_queryset(self) -> QuerySet[Block]:
        return friends.blocks(signed_in(self.request))


class Friend(APIView):
    @extend_schema(request=None, responses=Standing)
    def put(self, request: Request, player: int) -> Response:
        """Ask to be friends, or accept their request."""
        user = signed_in(request)
        other = access.player(player)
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
    return user, access.player_to_avoid(player)


urlpatterns = [
    path("friends/search/", Search.as_view()),
    path("friends/requests/", Requests.as_view()),
    path("friends/<int:player>/", Friend.as_view()),
    path("blocks/", BlockList.as_view()),
    path("blocks/<int:player>/", Blocked.as_view()),
]
