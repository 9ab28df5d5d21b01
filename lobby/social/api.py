"""The API routes that list a player's friends and recent opponents."""

from typing import Any, get_args

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.friends import Acquaintance
from accounts.api.shapes import Player
from accounts.models import User
from accounts.sessions import signed_in
from lobby.social import contacts
from lobby.social.payloads import Status


class FriendPresence(serializers.Serializer[Any]):
    status = serializers.ChoiceField(get_args(Status))
    game = serializers.CharField(allow_null=True)
    table = serializers.UUIDField(allow_null=True, help_text="Only if it may be watched.")


class ListedFriend(serializers.Serializer[Any]):
    player = Player()
    presence = FriendPresence()
    unread = serializers.IntegerField()


class Friends(ListAPIView[User]):
    """Your friends, with what each is doing and how many of their messages you have not read."""

    serializer_class = ListedFriend

    def get_queryset(self) -> QuerySet[User]:
        return contacts.friends_of(signed_in(self.request))

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        rows = contacts.as_friends(signed_in(request), self.paginate_queryset(self.get_queryset()) or [])
        return self.get_paginated_response(ListedFriend(rows, many=True).data)


class Opponents(APIView):
    @extend_schema(responses=Acquaintance(many=True))
    def get(self, request: Request) -> Response:
        """The last 12 people whom you played with."""
        return Response(Acquaintance(contacts.recent_opponents(signed_in(request)), many=True).data)


urlpatterns = [path("friends/", Friends.as_view()), path("opponents/", Opponents.as_view())]
