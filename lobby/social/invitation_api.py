"""The API routes for invitations to a room."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import access
from accounts.api.shapes import Player
from accounts.sessions import signed_in
from bowang.core.http.api import validated
from lobby.catalogue import services as catalogue
from lobby.seats.keep_seat import KeepSeat, keep_seat_if_asked
from lobby.social import invitations
from lobby.social.models import Invitation


class FriendInvitation(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    sender = Player()
    recipient = Player()
    game = serializers.CharField()
    game_name = serializers.CharField()
    ms_left = serializers.IntegerField()

    def to_representation(self, instance: Invitation) -> dict[str, Any]:
        return dict(invitations.describe(instance))


class InvitationDraft(serializers.Serializer[Any]):
    player = serializers.IntegerField()
    game = serializers.CharField(
        max_length=64, default=None, allow_null=True, help_text="What to open a room for, if you are in none."
    )
    new_room = serializers.BooleanField(
        default=False, help_text="Open one for `game` even if you are in one."
    )


class InvitedRoom(serializers.Serializer[Any]):
    code = serializers.CharField()
    table = serializers.UUIDField(source="table_id")


class SentInvitation(serializers.Serializer[Any]):
    invitation = FriendInvitation()
    room = InvitedRoom()


class Invitations(ListAPIView[Invitation]):
    """The invitations that still stand, sent and received."""

    serializer_class = FriendInvitation

    def get_queryset(self) -> QuerySet[Invitation]:
        return invitations.standing(signed_in(self.request).pk)

    @extend_schema(parameters=[KeepSeat], request=InvitationDraft, responses={201: SentInvitation})
    def post(self, request: Request) -> Response:
        """Invite a friend to your room."""
        user, draft = signed_in(request), validated(InvitationDraft, request)
        listed = catalogue.listing(draft["game"]) if draft["game"] else None
        friend, new_room = access.friend_for(user, draft["player"]), draft["new_room"]
        if listed and (new_room or not invitations.room_of(user)):
            keep_seat_if_asked(request)
        sent = invitations.invite(user=user, friend=friend, listed=listed, new_room=new_room)
        return Response(SentInvitation({"invitation": sent, "room": sent.room}).data, status=201)


class Dismiss(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, invitation: int) -> Response:
        """Decline an invitation, or withdraw your own."""
        invitations.dismiss(user=signed_in(request), invitation_id=invitation)
        return Response(status=204)


class Accept(APIView):
    @extend_schema(parameters=[KeepSeat], request=None, responses=InvitedRoom)
    def post(self, request: Request, invitation: int) -> Response:
        """Accept an invitation, and take a seat in its room."""
        if invitations.standing(signed_in(request).pk).filter(pk=invitation).exists():
            keep_seat_if_asked(request)
        return Response(
            InvitedRoom(invitations.accept(user=signed_in(request), invitation_id=invitation)).data
        )


urlpatterns = [
    path("invitations/", Invitations.as_view()),
    path("invitations/<int:invitation>/", Dismiss.as_view()),
    path("invitations/<int:invitation>/accept/", Accept.as_view()),
]
