"""The API routes by which an owner keeps bots and their tokens, and a bot queues for the ladder."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import bots
from accounts.api.forms import cleaned
from accounts.api.shapes import Player
from accounts.models import User
from accounts.sessions import signed_in
from bowang.core.http.api import validated
from lobby.bot_accounts import ladder, services
from lobby.bot_accounts.forms import NameForm
from lobby.catalogue import services as catalogue
from lobby.seats.keep_seat import KeepSeat, keep_seat_if_asked


class BotName(serializers.Serializer[Any]):
    nickname = serializers.CharField(help_text="Up to 15 characters. The hall puts 🤖 before it.")


class BotToken(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="To revoke it by.")
    starts_with = serializers.CharField()
    created_at = serializers.DateTimeField()


class NewBotToken(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="To revoke it by.")
    token = serializers.CharField(help_text="Never given again.")


class OwnBot(Player):
    is_active = serializers.BooleanField(help_text="False if staff have banned it.")
    tokens = serializers.SerializerMethodField()

    @extend_schema_field(BotToken(many=True))
    def get_tokens(self, bot: User) -> object:
        return BotToken(bots.tokens(bot), many=True).data


class LadderChoice(serializers.Serializer[Any]):
    game = serializers.CharField(max_length=64)


class LadderState(serializers.Serializer[Any]):
    table = serializers.UUIDField(allow_null=True)
    waiting = serializers.BooleanField()


class Bots(APIView):
    @extend_schema(responses=OwnBot(many=True))
    def get(self, request: Request) -> Response:
        """Your bots, and their tokens."""
        return Response(OwnBot(bots.of(signed_in(request)), many=True).data)

    @extend_schema(request=BotName, responses={201: OwnBot})
    def post(self, request: Request) -> Response:
        """Make a bot account. It has no token yet."""
        bot = bots.create(owner=signed_in(request), **cleaned(NameForm(validated(BotName, request))))
        return Response(OwnBot(bot).data, status=201)


class Bot(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, bot_id: int) -> Response:
        """Delete your bot for good. Refused in mid-hand."""
        services.delete(bot=bots.owned(signed_in(request), bot_id))
        return Response(status=204)


class Tokens(APIView):
    @extend_schema(request=None, responses={201: NewBotToken})
    def post(self, request: Request, bot_id: int) -> Response:
        """Issue a token for your bot."""
        owner = signed_in(request)
        token = bots.issue_token(owner=owner, bot=bots.owned(owner, bot_id))
        return Response({"id": bots.id_of(token), "token": token}, status=201)


class Token(APIView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, bot_id: int, token_id: str) -> Response:
        """Revoke a token, and close the sockets that it opened."""
        owner = signed_in(request)
        bots.revoke_token(owner=owner, bot=bots.owned(owner, bot_id), token_id=token_id)
        return Response(status=204)


class Ladder(APIView):
    @extend_schema(parameters=[KeepSeat], request=LadderChoice, responses=LadderState)
    def post(self, request: Request) -> Response:
        """As a bot, queue for a rated table."""
        bot, listed = signed_in(request), catalogue.listing(validated(LadderChoice, request)["game"])
        ladder.require_bot(bot)
        keep_seat_if_asked(request, going_to=ladder.just_seated(bot, listed))
        return _state(bot, ladder.enter(bot=bot, listed=listed))

    @extend_schema(responses=LadderState)
    def get(self, request: Request) -> Response:
        """Ask whether a table is found, at least once a minute to stay in the queue."""
        bot = signed_in(request)
        return _state(bot, ladder.check(bot=bot))

    @extend_schema(responses={200: LadderState})
    def delete(self, request: Request) -> Response:
        """Leave the queue. `table` is set if the match came first."""
        ladder.cancel(bot=signed_in(request))
        return self.get(request)


def _state(bot: User, table: str | None) -> Response:
    return Response({"table": table, "waiting": ladder.is_waiting(bot)})


urlpatterns = [
    path("bots/", Bots.as_view()),
    path("bots/<int:bot_id>/", Bot.as_view()),
    path("bots/<int:bot_id>/tokens/", Tokens.as_view()),
    path("bots/<int:bot_id>/tokens/<slug:token_id>/", Token.as_view()),
    path("ladder/", Ladder.as_view()),
]
