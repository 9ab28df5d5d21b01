"""Which entries of the audit log a search finds."""

import re
from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from accounts.models import Renaming, User
from bowang.core import text
from bowang.core.models import JournalEntry
from bowang.office.audit_words import ACTIONS, label
from games.tables.models import Participant

_AT_TABLES = ("hand.void", "hand.settle", "table.close")
_MOST_NAMESAKES = 100


def matching(typed: str) -> Q:
    if not (term := text.folded(typed)):
        return Q()
    if number := re.fullmatch(r"# ?([0-9]{1,18})", term):
        return _about([int(number[1])])
    words, pasted = text.one_line(typed), term.replace(" ", "")
    named = [action for action in ACTIONS if term in label(action).casefold()]
    found = Q(staff=term) | Q(target__icontains=term) | Q(action__in=[term, *named])
    for detail in ("reason", "note", "resolution", "label"):
        found |= Q(**{f"details__{detail}__icontains": words})
    found |= Q(details__order__icontains=pasted) | Q(details__hand__icontains=pasted)
    renamings = Renaming.objects.filter(Q(old__icontains=words) | Q(new__icontains=words))
    found |= Q(pk__in=renamings.values("entry"))
    namesakes = User.objects.filter(Q(username=term) | Q(nickname__iexact=words))
    players = list(namesakes.values_list("pk", flat=True)[:_MOST_NAMESAKES])
    if re.fullmatch(r"[0-9]{1,18}", term):
        players.append(int(term))
    return found | _about(players)


def _about(players: Collection[int]) -> Q:
    """An action at a table is about everybody who sat there, or had been dealt into its hand."""
    if not players:
        return Q(pk__in=[])
    entries = list(JournalEntry.objects.filter(action__in=_AT_TABLES))
    hands = {entry.pk: _hand(entry) for entry in entries}
    parts = Participant.objects.filter(
        user__in=players, hand__in={UUID(each) for each in hands.values() if each}
    )
    played = {str(hand) for hand in parts.values_list("hand", flat=True)}
    at_their_tables = [
        entry.pk
        for entry in entries
        if hands[entry.pk] in played or set(players) & set(entry.details.get("players", ()))
    ]
    return Q(player_id__in=players) | Q(pk__in=at_their_tables)


def _hand(entry: JournalEntry) -> str | None:
    return entry.target.partition(" ")[2] if entry.action == "hand.settle" else entry.details.get("hand")
