"""The API route for this sign-in's subscription to notifications."""

from typing import Any

from django.http.request import split_domain_port
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from lobby.push import providers, subscriptions
from lobby.push.models import PushSubscription


class PushKinds(serializers.Serializer[Any]):
    invitation = serializers.BooleanField(required=False)
    message = serializers.BooleanField(required=False)
    round = serializers.BooleanField(required=False, help_text="Of a tournament.")
    hand = serializers.BooleanField(required=False, help_text="A table is waiting for you.")


class PushKeys(serializers.Serializer[Any]):
    p256dh = serializers.CharField(max_length=88)
    auth = serializers.CharField(max_length=24)


class PushSubscribing(serializers.Serializer[Any]):
    endpoint = serializers.CharField(max_length=PushSubscription.LONGEST_ENDPOINT)
    keys = PushKeys()
    kinds = PushKinds(required=False, help_text="Those left out stay as they are. At first, all are on.")


class PushState(serializers.Serializer[Any]):
    key = serializers.CharField(help_text="The hall's public VAPID key, in base64url.")
    subscribed = serializers.BooleanField()
    kinds = PushKinds()


class OwnPush(APIView):
    @extend_schema(responses=PushState)
    def get(self, request: Request) -> Response:
        """Whether this session or token gets notifications, and which."""
        return _state(subscriptions.of(_sign_in(request)))

    @extend_schema(request=PushSubscribing, responses=PushState)
    def put(self, request: Request) -> Response:
        """Ask for notifications in this request's language, or change their kinds."""
        sent = PushSubscribing(data=request.data)
        sent.is_valid(raise_exception=True)
        subscription = subscriptions.subscribe(
            sign_in=_sign_in(request),
            endpoint=sent.validated_data["endpoint"],
            **sent.validated_data["keys"],
            hall=f"https://{split_domain_port(request.get_host())[0][:253]}",
            switches=sent.validated_data.get("kinds", {}),
        )
        return _state(subscription)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop this session's or token's notifications."""
        subscriptions.unsubscribe(sign_in=_sign_in(request))
        return Response(status=204)


def _sign_in(request: Request) -> subscriptions.SignIn:
    if token := getattr(request.auth, "digest", ""):
        return subscriptions.SignIn(signed_in(request), token=token)
    return subscriptions.SignIn(signed_in(request), session=request.session.session_key or "")


def _state(subscription: PushSubscription | None) -> Response:
    kinds = subscriptions.kinds(subscription)
    return Response({"key": providers.public_key(), "subscribed": subscription is not None, "kinds": kinds})


urlpatterns = [path("me/push/", OwnPush.as_view())]
