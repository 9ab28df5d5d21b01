"""All that has happened to one player, newest first."""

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
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import SignIn, StaffNote, User
from bowang.core import money
from bowang.core.http import paging
from bowang.core.models import JournalEntry
from bowang.office import audit_words, links
from games.tables.models import HandRecord, Participant
from games.tables.replays import history
from lobby.history import replays
from wallet import statement
from wallet.models import Entry, Order


@dataclass(frozen=True)
class Event:
    at: datetime
    title: StrOrPromise
    detail: str = ""
    beans: int = 0
    url: str = ""


class Source(NamedTuple):
    label: StrOrPromise
    rows: Callable[[User], QuerySet[Any]]
    event: Callable[[HttpRequest, Any], Event]


class Page(NamedTuple):
    events: list[tuple[StrOrPromise, Event]]
    older: str


def _sign_in(request: HttpRequest, row: SignIn) -> Event:
    return Event(row.at, row.get_way_display(), row.address)


def _hand(request: HttpRequest, row: Participant) -> Event:
    hand = row.hand
    name = history.game_name(hand.game)
    states = {"open": _("Being played"), "unsettled": _("Not settled yet"), "void": _("Hand voided")}
    url = links.url_if_allowed(request, HandRecord, hand.pk)
    why_void = replays.why_void((hand.result or {}).get("void_reason"))
    state = " · ".join(filter(None, [str(states.get(hand.status, "")), why_void]))
    return Event(hand.started_at, name, state, row.beans, url)


def _entry(request: HttpRequest, row: Entry) -> Event:
    left = gettext("Balance: %(beans)s") % {"beans": f"{row.total_after:,}"}
    return Event(row.transfer.at, row.transfer.get_cause_display(), left, row.amount)


def _order(request: HttpRequest, row: Order) -> Event:
    title = f"{row.pack} · {money.shown(row.price, row.currency)}"
    detail = f"{row.get_status_display()} · {row.number}"
    return Event(row.created_at, title, detail, url=links.url_if_allowed(request, Order, row.pk))


def _note(request: HttpRequest, row: StaffNote) -> Event:
    return Event(row.at, row.text, links.colleague(row.author))


def _action(request: HttpRequest, row: JournalEntry) -> Event:
    detail = " · ".join(filter(None, [audit_words.author(row), audit_words.details(row)]))
    return Event(row.at, capfirst(audit_words.label(row.action)), detail)


SOURCES = {
    "actions": Source(
        _("Staff actions"),
        lambda user: JournalEntry.objects.filter(player_id=user.pk).exclude(action="player.note"),
        _action,
    ),
    "notes": Source(
        _("Notes"), lambda user: StaffNote.objects.filter(user=user).select_related("author"), _note
    ),
    "beans": Source(_("Beans"), statement.entries, _entry),
    "hands": Source(
        _("hands"), lambda user: Participant.objects.filter(user=user).select_related("hand"), _hand
    ),
    "orders": Source(_("orders"), lambda user: Order.objects.filter(user=user), _order),
    "sign-ins": Source(_("Sign-ins"), lambda user: SignIn.objects.filter(user=user), _sign_in),
}


def page(request: HttpRequest, player: User) -> Page:
    """The cursor is the next row of each source, so a page costs the same however far back it is."""
    only = request.GET.get("only", "")
    sources = [SOURCES[only]] if only in SOURCES else list(SOURCES.values())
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
