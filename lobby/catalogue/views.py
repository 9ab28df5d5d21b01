"""A game's rules page, and the referee behind its calculator."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_sameorigin
from rest_framework.decorators import api_view, authentication_classes, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from bowang.core.limits import Limit
from games.registry import GAMES, REFEREES
from games.rules.contract import Illegal
from games.tables import offering
from lobby.catalogue.links import script_config

# The calculator asks at each tap, and a club shares one address.
VERDICTS = Limit("verdicts", most=300, seconds=60)


@xframe_options_sameorigin
def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    listed = offering.changed(offering.setting_of(game))
    context = {
        **listed.handbook,
        "listing": listed,
        "config": script_config(listed),
        # A table shows its rules in a frame, so that reading them does not drop the socket.
        "framed": "framed" in request.GET,
    }
    return render(request, f"games/{listed.folder}/rules.html", context)


@api_view(["POST"])
@authentication_classes([])
@permission_classes([])
def judge(request: Request, kind: str) -> Response:
    VERDICTS.spend(client_address(request))
    if kind not in REFEREES or not isinstance(request.data, dict):
        raise Http404
    try:
        return Response(REFEREES[kind](request.data))
    except Illegal as illegal:
        # A verdict on what was typed, as from `bowang judge`, and no failure of the request.
        return Response(Refusal(illegal.code, _(illegal.message)).as_json())


urlpatterns = [
    path("games/<slug:game>/rules/", rules, name="rules"),
    path("judge/<slug:kind>/", judge, name="judge"),
]
