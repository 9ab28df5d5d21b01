"""The `keep_seat` parameter, which every API route that asks for a seat takes."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from accounts.sessions import signed_in
from bowang.core.http.api import validated_query
from lobby.seats import moving


class KeepSeat(serializers.Serializer[Any]):
    keep_seat = serializers.BooleanField(
        default=False,
        help_text="Refuse with `would_leave_seat` rather than give up a room's or match's seat.",
    )


def keep_seat_if_asked(request: Request, *, going_to: object = None) -> None:
    if validated_query(KeepSeat, request)["keep_seat"]:
        moving.refuse_loss(signed_in(request), going_to=going_to)
