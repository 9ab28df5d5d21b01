"""The review's evaluation graph, which the review's page fetches because an engine takes a while."""

from itertools import pairwise
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from bowang.core.errors import Refusal
from games.rules.contract import Json
from games.tables.replays.hand_access import hand_for
from lobby.coaching.evaluations import evaluation_of

_HALF_HEIGHT = 100
"""Of the picture in templates/hands/evaluation.html."""


@require_safe
@never_cache
@login_required
def evaluation(request: HttpRequest, key: UUID) -> HttpResponse:
    part = hand_for(request.user, key).own
    assert part
    try:
        made = evaluation_of(part)
    except Refusal as refusal:
        return render(request, "hands/evaluation.html", {"key": key, "refusal": refusal})
    points = [
        point
        | {"y": round(-_HALF_HEIGHT * point["outlook"])}
        | {"title": _title(point, part.seat), "verdict": _verdict(point)}
        for point in made["points"]
    ]
    falls = [0, *(before["outlook"] - after["outlook"] for before, after in pairwise(points))]
    context = {"key": key, "points": points, "last": points[-1]["ply"], "worst": falls.index(max(falls))}
    return render(request, "hands/evaluation.html", made | context)


def _title(point: Json, seat: int) -> str:
    if point["mover"] is None:
        return _("Before the first move")
    if point["mover"] == seat:
        return _("Move %(ply)s, yours: %(move)s") % point
    return _("Move %(ply)s, your opponent's: %(move)s") % point


def _verdict(point: Json) -> str:
    if point["is_end"]:
        return {1: _("You won."), 0: _("The game was drawn."), -1: _("You lost.")}[point["outlook"]]
    if (mate := point["mate"]) is not None:
        text = _("You can mate in %(moves)s.") if mate > 0 else _("You can be mated in %(moves)s.")
        return text % {"moves": abs(mate)}
    if not (lead := round(point["lead"], 1)):
        return _("The game is even.")
    text = _("You are ahead by %(points)s.") if lead > 0 else _("You are behind by %(points)s.")
    return text % {"points": abs(lead)}


urlpatterns = [path("hands/<uuid:key>/evaluation/", evaluation, name="evaluation")]
