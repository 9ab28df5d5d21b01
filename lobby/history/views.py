"""The pages of finished hands: the list, and each one's result, replay, check, download and share link."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http import error_responses, paging
from games.rules.contract import Json
from games.tables import access, cast
from games.tables.models import HandRecord
from games.tables.replays import history
from games.tables.replays.hand_access import Viewing, hand_for
from lobby.catalogue import services as catalogue
from lobby.catalogue.links import script_config
from lobby.coaching import services as coaching
from lobby.history import exports, replays


def _of_a_hand(view: Callable[[HttpRequest, Viewing, str], HttpResponse]) -> Callable[..., HttpResponse]:
    """One view serves a player, by the hand's id, and a visitor, by a token. It is given the hand's path."""

    @never_cache
    @wraps(view)
    def opened(request: HttpRequest, key: UUID | str) -> HttpResponse:
        is_shared = isinstance(key, str)
        if not is_shared and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        try:
            viewing = hand_for(request.user, key).from_seat(request.GET.get("seat"))
        except Refusal as refusal:
            return error_responses.reply(request, refusal)
        response = view(request, viewing, reverse("shared_hand" if is_shared else "hand", args=[key]))
        response.headers["X-Robots-Tag"] = "noindex"
        return response

    return opened


@require_safe
@login_required
def played(request: HttpRequest) -> HttpResponse:
    game = catalogue.known(wanted).game.id if (wanted := request.GET.get("game")) else None
    page = paging.page(request, history.played_by(signed_in(request), game=game))
    lines = [
        line
        | {"opponents": [_shown(part.hand, each["seat"], each) for each in line["opponents"]]}
        | {"coached": coaching.has_coach(line["game"]), "why_void": replays.why_void(line["void_reason"])}
        for part, line in zip(page.rows, map(replays.summary, page.rows), strict=True)
    ]
    context = {"page": page, "lines": lines, "listings": catalogue.known_listings(), "game": game}
    return render(request, "hands/history.html", context)


@require_safe
@_of_a_hand
def hand(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    context = _context(viewing, home, view=history.last_view(viewing))
    if viewing.own and (token := history.share_token(viewing.own)):
        context["link"] = reverse("shared_replay", args=[token])
    return render(request, "table/hand.html", context)


@require_safe
@_of_a_hand
def replay(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    return replay_page(request, viewing, home)


def replay_page(
    request: HttpRequest, viewing: Viewing, home: str, *, for_staff: bool = False
) -> HttpResponse:
    steps, players = history.document(viewing)["steps"], history.players(viewing.hand)
    context = _context(viewing, home, hand=str(viewing.hand.id), steps=steps)
    views = [(seat, _shown(viewing.hand, seat, each)) for seat in viewing.seats if (each := players[seat])]
    context |= {"views": views, "seat": viewing.seat, "last": len(steps) - 1}
    return render(request, "hands/replay.html", context | {"for_staff": for_staff})


@require_safe
@_of_a_hand
def review(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    assert viewing.own
    context = _context(viewing, home) | {"own_table": access.table_id_of(signed_in(request))}
    try:
        context["review"] = coaching.review_of(viewing.own)
    except Refusal as refusal:
        context["refusal"] = refusal
    return render(request, "hands/review.html", context)


@require_safe
@_of_a_hand
def verify(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    document = history.document(viewing)
    published = {"commitment": viewing.result["commitment"], "events": document["steps"][0]["events"]}
    context = _context(viewing, home, hand=str(viewing.hand.id), **published)
    context |= {
        "verdict": replays.verdict(request, viewing, document),
        "file": f"{exports.name_of(viewing)}.json",
    }
    context["opened"] = (document["steps"][-1]["view"] or {}).get("openings")
    return render(request, "hands/verify.html", context)


@require_safe
@_of_a_hand
def download(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    return exports.of_hand(request, viewing)


@require_safe
@login_required
def download_all(request: HttpRequest) -> StreamingHttpResponse:
    return exports.in_bulk(request, signed_in(request), game=request.GET.get("game", ""))


@require_POST
@_of_a_hand
def share(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    assert viewing.own
    history.share(part=viewing.own)
    return redirect(f"{home}#share")


@require_POST
@_of_a_hand
def unshare(request: HttpRequest, viewing: Viewing, home: str) -> HttpResponse:
    assert viewing.own
    history.unshare(part=viewing.own)
    messages.info(request, _("The link no longer works."))
    return redirect(home)


def _context(viewing: Viewing, home: str, **config: object) -> Json:
    result = history.result(viewing)
    result["players"] = cast.all_in_character(viewing.hand.table_id, result["players"])
    shown = {"seat": viewing.seat, "result": result, "terms": viewing.terms}
    shown["is_own"] = viewing.is_own
    return {
        "viewing": viewing,
        "listing": viewing.listing,
        "hand": viewing.hand,
        "home": home,
        "downloads": f"{home}download/?",
        "reviewable": viewing.own and coaching.has_coach(viewing.hand.game) and not viewing.result["void"],
        "config": script_config(viewing.listing) | shown | config,
    }


def _shown(hand: HandRecord, seat: int, player: Json) -> Json:
    player = cast.in_character(hand.table_id, seat, player)
    return {"name": cast.shown_name(player), "avatar": player["avatar"]}


urlpatterns = [
    path("history/", played, name="history"),
    path("history/download/", download_all, name="download_hands"),
    path("hands/<uuid:key>/", hand, name="hand"),
    path("hands/<uuid:key>/replay/", replay, name="replay"),
    path("hands/<uuid:key>/review/", review, name="review"),
    path("hands/<uuid:key>/verify/", verify, name="verify_hand"),
    path("hands/<uuid:key>/download/", download, name="download_hand"),
    path("hands/<uuid:key>/share/", share, name="share_hand"),
    path("hands/<uuid:key>/unshare/", unshare, name="unshare_hand"),
    path("shared/<slug:key>/", hand, name="shared_hand"),
    path("shared/<slug:key>/replay/", replay, name="shared_replay"),
    path("shared/<slug:key>/verify/", verify, name="verify_shared_hand"),
    path("shared/<slug:key>/download/", download, name="download_shared_hand"),
]
