"""The operator's announcements that are showing now, for the front page and the API."""

from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import get_language

from bowang.core import clock
from bowang.core.db import sql
from lobby.hall.models import Announcement

MOST_SHOWN = 5
# A reader of either Chinese would rather have the other than English.
_FALLBACKS = ("zh-hans", "zh-hant", "en")


class Worded(NamedTuple):
    id: int
    language: str
    text: str


def current() -> QuerySet[Announcement]:
    now = clock.now()
    running = Announcement.objects.filter(Q(ends_at=None) | Q(ends_at__gt=now), starts_at__lte=now)
    return running.order_by("-starts_at", "-pk")[:MOST_SHOWN]


def showing() -> list[Worded]:
    return [worded(announcement) for announcement in current()] if sql.exists(Announcement) else []


def worded(announcement: Announcement) -> Worded:
    """In the reader's language, or else the nearest that it was written in."""
    texts = {"zh-hans": announcement.zh_hans, "zh-hant": announcement.zh_hant, "en": announcement.en}
    language = next(each for each in (get_language(), *_FALLBACKS) if each and texts.get(each))
    return Worded(announcement.pk, language, texts[language])
