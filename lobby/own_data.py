"""Exporting and deleting an account. Whatever keeps data about a player has a line in each list."""

from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _

from accounts import deletion, records, services, staffing
from accounts.models import User
from bowang.core import clock, hooks
from bowang.core.db import database
from bowang.core.errors import Refusal
from bowang.core.http import downloads
from bowang.core.limits import Limit
from games.tables import passes, seating
from games.tables.live import chat
from games.tables.models import Participant
from games.tables.replays import history
from games.tables.storage import score_cards
from lobby import favourites, matching, missed_hands, practice, reports, social_data, standings
from lobby.butler import reminders, tickets
from wallet import adjustments, ledger, statement
from wallet.recharge import payers

_EXPORTS = Limit("export", most=5, seconds=3600)
_FINISHED_WITHIN = timedelta(days=7)


EXPORTERS: list[tuple[str, Callable[[User], object]]] = [
    ("account", services.export),
    ("records", records.export),
    ("wallet", statement.export),
    ("recharge", payers.export),
    ("adjustments", adjustments.export),
    ("statistics", standings.export),
    ("people", social_data.export),
    ("favourites", favourites.of),
    ("chat", chat.export),
    ("watching", passes.export),
    ("reports", reports.export),
    ("butler", tickets.export),
    ("score_cards", score_cards.export),
    ("missed_hands", missed_hands.export),
    ("hands", history.export),
]
"""Each only reads, and gives JSON in which a long list is an iterator."""

ERASERS: list[Callable[[User], object]] = [
    standings.erase,
    social_data.erase,
    favourites.erase,
    missed_hands.erase,
    chat.erase,
    passes.erase,
    reports.erase,
    tickets.erase,
    reminders.erase,
    payers.erase,
    statement.erase,
    adjustments.erase,
    records.erase,
    staffing.erase,
    deletion.erase,
]
"""They run in order, in one transaction, once the player has no seat."""


def export(*, user: User) -> StreamingHttpResponse:
    _EXPORTS.spend(user.pk)
    history.film_all(user)
    with database.snapshot():
        parts = {"exported_at": clock.now()} | {name: exporter(user) for name, exporter in EXPORTERS}
        return downloads.json_file(parts, name=f"bowang-{user.pk}-{clock.today()}.json")


def delete(*, user: User) -> None:
    # Apart from the rest: a settlement locks other players' accounts, and must not then wait for the mint.
    hooks.balance_needed(user.pk)
    with transaction.atomic():
        deletion.begin(user)
        matching.cancel(user=user)
        practice.call_off(user=user)
        seating.stand_up(user=user)
        # Somebody who has fled has no seat, but is still part of that hand.
        in_a_hand = Participant.objects.filter(user=user, hand__ended_at=None).exists()
        if in_a_hand or ledger.balance(user.pk).held:
            raise Refusal("hand_in_progress", _("Wait until your last hand has ended."), status=409)
        for erase in ERASERS:
            erase(user)
    # Hand by hand, so that a long history holds no lock for long.
    history.erase(user)


def finish_deletions() -> None:
    """In case a node stopped in the middle of somebody's hands."""
    for user in User.objects.filter(deleted_at__gt=clock.now() - _FINISHED_WITHIN):
        history.erase(user)
