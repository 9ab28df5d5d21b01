"""The API routes for direct messages between friends."""

from typing import Any

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import access, conversations
from accounts.models import DirectMessage
from accounts.sessions import signed_in
from bowang.core.http.api import validated


class FriendMessage(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    sender = serializers.IntegerField(source="sender_id")
    recipient = serializers.IntegerField(source="recipient_id")
    text = serializers.CharField()
    sent_at = serializers.DateTimeField()


class MessageDraft(serializers.Serializer[Any]):
    text = serializers.CharField(allow_blank=True, help_text=f"1 to {DirectMessage.LONGEST} characters.")


class ReadMark(serializers.Serializer[Any]):
    up_to = serializers.IntegerField(min_value=0, max_value=2**63 - 1, help_text="The last message seen.")


class Conversation(ListAPIView[DirectMessage]):
    """The messages between you and a friend, newest first."""

    serializer_class = FriendMessage

    def get_queryset(self) -> QuerySet[DirectMessage]:
        user = signed_in(self.request)
        return conversations.between(user, access.friend_for(user, self.kwargs["player"]))

    @extend_schema(request=MessageDraft, responses={201: FriendMessage})
    def post(self, request: Request, player: int) -> Response:
        """Send a friend a message."""
        user = signed_in(request)
        friend = access.friend_for(user, player)
        message = conversations.send(user=user, friend=friend, **validated(MessageDraft, request))
        return Response(FriendMessage(message).data, status=201)


class Read(APIView):
    @extend_schema(request=ReadMark, responses={204: None})
    def post(self, request: Request, player: int) -> Response:
        """Mark a friend's messages as read."""
        user = signed_in(request)
        conversations.mark_read(
            user=user, friend=access.friend_for(user, player), **validated(ReadMark, request)
        )
        return Response(status=204)


urlpatterns = [
    path("friends/<int:player>/messages/", Conversation.as_view()),
    path("friends/<int:player>/messages/read/", Read.as_view()),
]
