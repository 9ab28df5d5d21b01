"""The pages of rooms' score cards, running and final."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http import paging
from games.registry import GAMES
from games.tables import owners
from games.tables.storage import score_cards
from lobby.rooms import card_layout, card_picture

_MOST_COLUMNS = 5
"""That fit a phone. With more players, each hand names its own."""


@never_cache
@login_required
def own_cards(request: HttpRequest) -> HttpResponse:
    page = paging.page(request, score_cards.rows_of(signed_in(request)))
    lines = [(row, GAMES[row.card.game].listing, row in score_cards.winners(row.card)) for row in page.rows]
    return render(request, "rooms/cards.html", {"page": page, "lines": lines})


@never_cache
@login_required
def score_card(request: HttpRequest, card_id: UUID) -> HttpResponse:
    """With `?part`, only the card itself, for the panel at the table."""
    user = signed_in(request)
    try:
        card = score_cards.card_for(user, card_id)
    except Refusal:
        raise Http404 from None
    sides, page = card_layout.sides(card), paging.page(request, card.scored.all())
    lines = [line for side in sides for line in side.lines]
    home = owners.home(card.owner, card.table_id)
    context = {
        "card": card,
        "home": home,
        "listing": GAMES[card.game].listing,
        "sides": sides,
        "picture": card_picture.picture(card, sides, club=home.name if home else ""),
        "columns": lines if len(lines) <= _MOST_COLUMNS else [],
        "hands": card_layout.hands(page.rows, lines, reader=user.pk),
        "page": page,
    }
    return render(request, "rooms/card_part.html" if "part" in request.GET else "rooms/card.html", context)


urlpatterns = [
    path("score-cards/", own_cards, name="score_cards"),
    path("score-cards/<uuid:card_id>/", score_card, name="score_card"),
]
