"""The pages of profiles and leaderboards."""

import re

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from accounts import access, friends
from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http import paging
from games.registry import GAMES
from lobby.catalogue import services as catalogue
from lobby.ratings import formula, leaderboards, standings


@login_required
def player(request: HttpRequest, player_id: int) -> HttpResponse:
    viewer = signed_in(request)
    try:
        shown = access.player(player_id)
    except Refusal:
        raise Http404 from None
    context = {
        "player": shown,
        "of_bots": shown.is_bot,
        "relation": friends.relation(viewer, shown),
        "games": [(GAMES[each.game].listing, each) for each in standings.of(shown)],
        "provisional_hands": formula.PROVISIONAL_HANDS,
        "provisional_opponents": formula.PROVISIONAL_OPPONENTS,
    }
    return render(request, "players/player.html", context)


@login_required
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer = signed_in(request)
    game = request.GET.get("game") or next((each.game for each in standings.of(viewer)), next(iter(GAMES)))
    listed = catalogue.known(game)
    among = asked if (asked := request.GET.get("among", "")) in leaderboards.AMONG else "all"
    after = int(found[0]) if (found := re.fullmatch(r"[0-9]{1,9}", request.GET.get("after", ""))) else 0
    context = {
        "listings": catalogue.known_listings(),
        "listing": listed,
        "among": among,
        "of_bots": among == "bots",
        "board": leaderboards.board(viewer=viewer, game=listed.game.id, among=among, after=after),
        "has_matches": any(each.game.id == listed.game.id and each.tiers for each in catalogue.listings()),
        "after": after,
        "previous": max(after - paging.SIZE, 0) or None,
        "next": after + paging.SIZE,
        "provisional_hands": formula.PROVISIONAL_HANDS,
        "provisional_opponents": formula.PROVISIONAL_OPPONENTS,
    }
    return render(request, "players/leaderboards.html", context)


urlpatterns = [
    path("players/<int:player_id>/", player, name="player"),
    path("leaderboards/", leaderboard, name="leaderboards"),
]
