"""How the audit log words and finds its entries about voided hands, settled hands and closed tables."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from bowang.core.models import JournalEntry
from bowang.office import audit_search, audit_words
from games.tables.models import Participant

_AT_TABLES = ("hand.void", "hand.settle", "table.close")


def _at_their_tables(players: Collection[int]) -> Q:
    """An action at a table is about everybody who sat there, or had been dealt into its hand."""
    entries = list(JournalEntry.objects.filter(action__in=_AT_TABLES))
    hands = {entry.pk: _hand(entry) for entry in entries}
    parts = Participant.objects.filter(
        user__in=players, hand__in={UUID(each) for each in hands.values() if each}
    )
    played = {str(hand) for hand in parts.values_list("hand", flat=True)}
    found = [
        entry.pk
        for entry in entries
        if hands[entry.pk] in played or set(players) & set(entry.details.get("players", ()))
    ]
    return Q(pk__in=found)


def _hand(entry: JournalEntry) -> str | None:
    return entry.target.partition(" ")[2] if entry.action == "hand.settle" else entry.details.get("hand")


audit_words.ACTIONS |= {
    "hand.settle": _("Settled a hand"),
    "hand.void": _("Voided a hand"),
    "table.close": _("Closed a table"),
}
audit_words.DETAILS["hand"] = _("finished hand")
audit_search.NUMBERS.add("hand")
audit_search.BY_PLAYERS.append(_at_their_tables)
