from django.urls import path
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.sessions import signed_in
from wallet import ledger


@api_view(["GET"])
def wallet(request: Request) -> Response:
    balance = ledger.balance(signed_in(request).pk)
    return Response({"balance": balance.free, "held": balance.held})


urlpatterns = [path("wallet/", wallet)]
