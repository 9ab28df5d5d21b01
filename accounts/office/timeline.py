"""The timeline on a player's page, newest first. A feature adds its `Source` of events to `SOURCES`."""

import heapq
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import SignIn, StaffNote, User
from bowang.core.http import paging
from bowang.core.models import JournalEntry
from bowang.office import audit_words, links
from bowang.office.registry import Registry


@dataclass(frozen=True)
class Event:
    at: datetime
    title: StrOrPromise
    detail: str = ""
    beans: int = 0
    url: str = ""


class Source(NamedTuple):
    name: str
    """Its value of `?only=`."""
    label: StrOrPromise
    rows: Callable[[User], QuerySet[Any]]
    event: Callable[[HttpRequest, Any], Event]


class Page(NamedTuple):
    events: list[tuple[StrOrPromise, Event]]
    older: str


def _sign_in(request: HttpRequest, row: SignIn) -> Event:
    return Event(row.at, row.get_way_display(), row.address)


def _note(request: HttpRequest, row: StaffNote) -> Event:
    return Event(row.at, row.text, links.colleague(row.author))


def _action(request: HttpRequest, row: JournalEntry) -> Event:
    detail = " · ".join(filter(None, [audit_words.author(row), audit_words.details(row)]))
    return Event(row.at, capfirst(audit_words.label(row.action)), detail)


def _actions(player: User) -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(player_id=player.pk).exclude(action="player.note")


def _notes(player: User) -> QuerySet[StaffNote]:
    return StaffNote.objects.filter(user=player).select_related("author")


SOURCES: Registry[Source] = Registry()
SOURCES.add(10, Source("actions", _("Staff actions"), _actions, _action))
SOURCES.add(20, Source("notes", _("Notes"), _notes, _note))
SOURCES.add(60, Source("sign-ins", _("Sign-ins"), lambda user: SignIn.objects.filter(user=user), _sign_in))


def page(request: HttpRequest, player: User) -> Page:
    """The cursor is the next row of each source, so a page costs the same however far back it is."""
    only = request.GET.get("only", "")
    sources = [each for each in SOURCES if each.name == only] or list(SOURCES)
    cursor = request.GET.get("from", "").split(".")
    is_cursor = len(cursor) == len(sources) and all(re.fullmatch(r"[0-9]{1,18}", each) for each in cursor)
    runs = []
    for index, source in enumerate(sources):
        rows = source.rows(player).order_by("-pk")
        rows = rows.filter(pk__lte=cursor[index]) if is_cursor else rows
        runs.append([(index, row.pk, source.event(request, row)) for row in rows[: paging.SIZE + 1]])
    merged = heapq.merge(*runs, key=lambda each: each[2].at, reverse=True)
    shown = [(sources[index].label, event) for index, _pk, event in islice(merged, paging.SIZE)]
    following: dict[int, int] = {}
    for index, pk, _event in merged:
        following.setdefault(index, pk)
    older = ".".join(str(following.get(index, 0)) for index in range(len(sources)))
    return Page(shown, older if following else "")
