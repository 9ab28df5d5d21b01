"""The front page: the hall's games, and ways to find one."""

from dataclasses import dataclass

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.sessions import signed_in, visitor
from bowang.core import text
from bowang.core.models import Policy
from games.bots.contract import Level
from games.rules.listing import Listing, Tier
from games.tables.replays import history
from lobby.catalogue import favourites, game_search
from lobby.catalogue import services as catalogue
from lobby.catalogue.links import place_of
from lobby.clubs import overview
from lobby.coaching import services as coaching
from lobby.hall import announcements
from lobby.matchmaking import matching, practice
from wallet import debts, grants

_RECENT = 4


@dataclass(frozen=True)
class _Card:
    """Plain data, for `include_cached`."""

    game: str
    tiers: list[tuple[Tier, int, int]]
    """Each with how many are playing and waiting."""
    offer_guide: bool
    is_starred: bool
    is_open: bool

    @property
    def listing(self) -> Listing:
        """Its tiers are the defaults, and not the operator's."""
        return catalogue.known(self.game)

    @property
    def playing(self) -> int:
        return sum(playing for _tier, playing, _waiting in self.tiers)


@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    offered = {listed.game.id: listed for listed in catalogue.listings()}
    played, starred = (history.games_played_by(user), favourites.of(user)) if user else ([], [])
    arranged = game_search.arrange(list(offered.values()), starred)
    shelf = asked if (asked := request.GET.get("shelf", "")) in arranged else ""
    query = text.one_line(request.GET.get("q", "")[: game_search.LONGEST_QUERY])
    shown = game_search.search(arranged[""], query) if query else arranged[shelf]

    # A shelf opens as a list, unless it has only one game.
    first = shown[0].game.id if shown and (len(shown) == 1 or not (query or shelf)) else None
    opened = wanted if (wanted := request.GET.get("game")) in offered else first
    crowds, cards = matching.crowds(), []
    for listed in shown:
        game = listed.game.id
        tiers = [(tier, *crowds[game, tier.id]) for tier in listed.tiers]
        offer_guide = coaching.has_coach(game) and game not in played
        cards.append(_Card(game, tiers, offer_guide, game in starred, game == opened))
    context = {
        "games": cards,
        "recent": [offered[game] for game in played if game in offered][:_RECENT],
        "shelves": [(each, game_search.name(each)) for each in arranged],
        "shelf": shelf,
        "query": query,
        "longest_query": game_search.LONGEST_QUERY,
        "levels": {level.value: str(label) for level, label in practice.LEVELS.items()},
        "level": request.session.get(practice.LAST_LEVEL, Level.NORMAL),
        "policy": Policy.current(),
        "announcements": announcements.showing(),
        "practice_table": user and practice.table_between_hands(user),
        "clubs": overview.of(user) if user else [],
        "debt": user and debts.of(user.pk),
        "offers": user and grants.offers(user.pk),
    }
    return render(request, "lobby/lobby.html", context)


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
