"""REST views of the spending limits and breaks that a player sets. Money is in minor units."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.sessions import signed_in
from bowang.core.http.api import validated
from bowang.core.models import Policy
from wallet.recharge import limits, payers, safeguards


class PayerAllowance(serializers.Serializer[Any]):
    cap = serializers.IntegerField(help_text="The hall's.")
    limit = serializers.IntegerField(source="own.amount", allow_null=True, help_text="Your own.")
    raised_to = serializers.IntegerField(source="own.raised_to", allow_null=True)
    raised_at = serializers.DateTimeField(
        source="own.raised_at", allow_null=True, help_text="When `raised_to` becomes your limit."
    )
    used = serializers.IntegerField(help_text="With unpaid orders.")
    left = serializers.IntegerField()


class PayerStanding(serializers.Serializer[Any]):
    adult = serializers.BooleanField()
    excluded_until = serializers.DateTimeField(allow_null=True)
    currency = serializers.CharField()
    day = PayerAllowance()
    month = PayerAllowance()


class PayerLimits(serializers.Serializer[Any]):
    day = serializers.IntegerField(min_value=0, max_value=limits.LARGEST, allow_null=True, required=False)
    month = serializers.IntegerField(min_value=0, max_value=limits.LARGEST, allow_null=True, required=False)


class PayerBreak(serializers.Serializer[Any]):
    days = serializers.IntegerField(min_value=1, max_value=payers.LONGEST_BREAK_DAYS)


class Limits(APIView):
    @extend_schema(responses=PayerStanding)
    def get(self, request: Request) -> Response:
        """How much you may still pay today and this month."""
        return _standing(signed_in(request))

    @extend_schema(request=PayerLimits, responses=PayerStanding)
    def patch(self, request: Request) -> Response:
        """Set your own limits. A lower one holds at once; a higher one, or null, after a day."""
        payers.set_limits(user=signed_in(request), amounts=validated(PayerLimits, request))
        return _standing(signed_in(request))


class Adult(APIView):
    @extend_schema(request=None, responses=PayerStanding)
    def put(self, request: Request) -> Response:
        """Declare that you are an adult."""
        payers.declare_adult(user=signed_in(request))
        return _standing(signed_in(request))


class Break(APIView):
    @extend_schema(request=PayerBreak, responses=PayerStanding)
    def post(self, request: Request) -> Response:
        """Exclude yourself from paying, and cancel your unpaid orders. It cannot be shortened."""
        payers.exclude(user=signed_in(request), **validated(PayerBreak, request))
        return _standing(signed_in(request))


def _standing(user: User) -> Response:
    standing = {
        "adult": safeguards.declared_adult(user),
        "excluded_until": safeguards.excluded_until(user),
        "currency": Policy.current().currency,
        **{each.period.value: each for each in limits.allowances(user)},
    }
    return Response(PayerStanding(standing).data)


urlpatterns = [
    path("wallet/limits/", Limits.as_view()),
    path("wallet/limits/adult/", Adult.as_view()),
    path("wallet/limits/break/", Break.as_view()),
]
