"""A free table with bots."""

from django.db import transaction

from accounts.models import User
from games.rules.listing import Listing
from games.tables import seating
from games.tables.state import Terms
from lobby import catalogue, matching


@transaction.atomic
def start(*, user: User, listed: Listing) -> str:
    matching.cancel(user=user)
    seats = listed.seats
    terms = Terms(listed.game.id, "practice", seats, catalogue.options(listed, {}))
    return seating.open_table(terms=terms, players=[user], bots=seats - 1).id
