"""Turn what is typed in the audit log's search box into a query. A feature adds ways to find its entries."""

import re
from collections.abc import Callable, Collection

from django.db.models import Q

from accounts.models import User
from bowang.core import text
from bowang.office.audit_words import ACTIONS, label

_MOST_NAMESAKES = 100

TEXTS = {"reason", "note"}
"""The keys of details that hold words."""
NUMBERS: set[str] = set()
"""The keys of details that hold a number or id, which may be pasted with spaces in it."""
BY_WORDS: list[Callable[[str], Q]] = []
BY_PLAYERS: list[Callable[[Collection[int]], Q]] = []
"""For entries that are about players without having one as their `player_id`."""


def matching(typed: str) -> Q:
    if not (term := text.folded(typed)):
        return Q()
    if number := re.fullmatch(r"# ?([0-9]{1,18})", term):
        return _about([int(number[1])])
    words, pasted = text.one_line(typed), term.replace(" ", "")
    named = [action for action in ACTIONS if term in label(action).casefold()]
    found = [Q(staff=term), Q(target__icontains=term), Q(action__in=[term, *named])]
    found += [Q(**{f"details__{key}__icontains": words}) for key in TEXTS]
    found += [Q(**{f"details__{key}__icontains": pasted}) for key in NUMBERS]
    found += [find(words) for find in BY_WORDS]
    namesakes = User.objects.filter(Q(username=term) | Q(nickname__iexact=words))
    players = list(namesakes.values_list("pk", flat=True)[:_MOST_NAMESAKES])
    if re.fullmatch(r"[0-9]{1,18}", term):
        players.append(int(term))
    return Q(*found, _about(players), _connector=Q.OR)


def _about(players: Collection[int]) -> Q:
    if not players:
        return Q(pk__in=[])
    return Q(Q(player_id__in=players), *(find(players) for find in BY_PLAYERS), _connector=Q.OR)
