"""The pages of rooms' score cards, running and final."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http import paging
from games.registry import GAMES
from games.tables.models import ScoreRow
from games.tables.storage import score_cards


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
    winners, page = score_cards.winners(card), paging.page(request, card.scored.all())
    rows = {str(row.pk): _line(row) | {"won": row in winners} for row in card.rows.all()}
    own = next((key for key, row in rows.items() if row["user"] == user.pk), None)
    hands = [
        {
            "id": scored.hand_id,
            "number": scored.number,
            "dealt_in": own in scored.points,
            "points": [(rows[key]["name"], scored.points[key]) for key in sorted(scored.points, key=int)],
        }
        for scored in page.rows
    ]
    context = {
        "card": card,
        "listing": GAMES[card.game].listing,
        "rows": rows.values(),
        "hands": hands,
        "page": page,
    }
    return render(request, "rooms/card_part.html" if "part" in request.GET else "rooms/card.html", context)


def _line(row: ScoreRow) -> dict[str, object]:
    if row.user:
        return {
            "user": row.user.pk,
            "name": row.user.shown_name,
            "avatar": row.user.shown_avatar,
            "points": row.points,
        }
    name = f"{_('House bot')} {(row.bot_seat or 0) + 1}"
    return {"user": None, "name": name, "avatar": "bot", "points": row.points}


urlpatterns = [
    path("score-cards/", own_cards, name="score_cards"),
    path("score-cards/<uuid:card_id>/", score_card, name="score_card"),
]
