"""The front page: the hall's games, and ways to find one."""

from collections.abc import Collection, Iterable

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.sessions import signed_in, visitor
from bowang.core import text
from bowang.core.models import Policy
from games.rules.listing import Listing
from games.tables.replays import history
from games.tables.scheduling import masters
from lobby.catalogue import favourites, game_search
from lobby.catalogue import services as catalogue
from lobby.catalogue.links import place_of
from lobby.clubs import overview
from lobby.coaching import services as coaching
from lobby.hall import announcements, doors
from lobby.matchmaking import matching, practice, quick_start
from lobby.puzzles import ladders
from lobby.social import contacts
from lobby.tournaments import overview as tournaments
from wallet import debts, grants, ledger

_RECENT = 4
_FRIENDS = 4


@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    """`?game=` opens a game's door, and `?open=` the sheet for joining or opening a room."""
    user = visitor(request)
    played, starred = (history.games_played_by(user), favourites.of(user)) if user else ([], [])
    offered = {listed.game.id: listed for listed in doors.in_order(catalogue.listings(), starred)}
    query = text.one_line(request.GET.get("q", "")[: game_search.LONGEST_QUERY])
    opened = request.GET.get("game", "")
    if query:
        found = game_search.search(list(offered.values()), query)
        doorways = doors.one_each(_cards(request, found, played, starred), opened=opened)
    else:
        doorways = doors.by_door(
            _cards(request, offered.values(), played, starred), played=played, opened=opened
        )
    beans = ledger.balance(user.pk) if user else None
    context = {
        "doorways": doorways,
        "quick_start": quick_start.choose(
            request.session, offered=offered, otherwise=[*played, *offered], beans=beans.free if beans else 0
        ),
        "names": [(game, listed.name) for game, listed in offered.items()],
        "is_joining": request.GET.get("open") == "join-room",
        "is_opening": request.GET.get("open") == "new-room",
        "recent": [offered[game] for game in played if game in offered][:_RECENT],
        "query": query,
        "longest_query": game_search.LONGEST_QUERY,
        "daily_kind": ladders.daily_kind(offered),
        "policy": Policy.current(),
        "announcements": announcements.showing(),
        "practice_table": user and practice.table_between_hands(user),
        "clubs": overview.of(user) if user else [],
        "events": tournaments.coming(user, most=1) if user else [],
        "friends": contacts.at_play(user, most=_FRIENDS) if user else [],
        # The masthead would otherwise ask again.
        "beans": beans,
        "debt": user and debts.of(user.pk),
        "offers": user and grants.offers(user.pk),
    }
    return render(request, "lobby/lobby.html", context)


def _cards(
    request: HttpRequest, listings: Iterable[Listing], played: Collection[str], starred: Collection[str]
) -> list[doors.Card]:
    crowds, cards = matching.crowds(), []
    names = {level: str(name) for level, name in practice.LEVELS.items()}
    for listed in listings:
        game = listed.game.id
        tiers = [(tier, *crowds[game, tier.id]) for tier in listed.tiers]
        offer_guide = coaching.has_coach(game) and game not in played
        levels = {level.value: names[level] for level in masters.levels(game)}
        usual = practice.usual_level(request.session, game)
        cards.append(doors.Card(game, tiers, offer_guide, game in starred, levels, usual))
    return cards


@require_POST
@login_required
def star(request: HttpRequest, game: str) -> HttpResponse:
    listed = catalogue.listing(game)
    favourites.mark(user=signed_in(request), listed=listed, on="on" in request.POST)
    return redirect(place_of(listed))


urlpatterns = [
    path("", lobby, name="lobby"),
    path("games/<slug:game>/favourite/", star, name="star"),
]
