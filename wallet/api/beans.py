"""REST views of a player's balance, statement and free beans."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.sessions import signed_in
from bowang.core.http.addresses import client_address
from wallet import debts, grants, ledger, statement
from wallet.models import Cause, Entry


class WalletBalance(serializers.Serializer[Any]):
    balance = serializers.IntegerField(help_text="Free to spend.")
    held = serializers.IntegerField(help_text="Staked on a hand in play.")
    debt = serializers.IntegerField(
        required=False,
        help_text="Only if you owe beans, which were spent before their payment was taken back.",
    )


class StatementLine(serializers.Serializer[Any]):
    at = serializers.DateTimeField(source="transfer.at")
    cause = serializers.ChoiceField(Cause.values, source="transfer.cause")
    name = serializers.CharField(source="transfer.get_cause_display", help_text="The cause, translated.")
    amount = serializers.IntegerField()
    total_after = serializers.IntegerField()
    reference = serializers.CharField(
        source="transfer.reference", help_text="`hand:ID`, `order:NUMBER` or empty."
    )


class GrantOffer(serializers.Serializer[Any]):
    id = serializers.CharField(source="cause.value")
    name = serializers.CharField(source="cause.label")
    amount = serializers.IntegerField()


class Wallet(APIView):
    @extend_schema(responses=WalletBalance)
    def get(self, request: Request) -> Response:
        """Your beans."""
        user = signed_in(request)
        beans, debt = ledger.balance(user.pk), debts.of(user.pk)
        return Response({"balance": beans.free, "held": beans.held} | ({"debt": debt} if debt else {}))


class Statement(ListAPIView[Entry]):
    """Every change to your beans, newest first."""

    serializer_class = StatementLine

    def get_queryset(self) -> QuerySet[Entry]:
        return statement.entries(signed_in(self.request))


class Grants(APIView):
    @extend_schema(responses=GrantOffer(many=True))
    def get(self, request: Request) -> Response:
        """The free beans that you can claim now."""
        return Response(GrantOffer(grants.offers(signed_in(request).pk), many=True).data)


class Claim(APIView):
    @extend_schema(request=None, responses={201: GrantOffer})
    def post(self, request: Request, grant: str) -> Response:
        """Claim one of the grants on offer."""
        if grant not in grants.CAUSES:
            raise Http404
        cause = Cause(grant)
        amount = grants.claim(user_id=signed_in(request).pk, cause=cause, address=client_address(request))
        return Response(GrantOffer(grants.Offer(cause, amount)).data, status=201)


urlpatterns = [
    path("wallet/", Wallet.as_view()),
    path("wallet/statement/", Statement.as_view()),
    path("wallet/grants/", Grants.as_view()),
    path("wallet/grants/<slug:grant>/", Claim.as_view()),
]
