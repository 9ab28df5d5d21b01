"""Cursor pagination for pages and the API, newest first. Every page costs the same."""

import re
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from rest_framework.pagination import CursorPagination

Row = TypeVar("Row", bound=Model)

SIZE = 30


class Pagination(CursorPagination):
    """For the API."""

    ordering = "-pk"
    page_size = SIZE
    page_size_query_param = "limit"
    max_page_size = 100


@dataclass(frozen=True)
class Page(Generic[Row]):
    """For `parts/pager.html`."""

    rows: list[Row]
    is_first: bool
    older: int | None


def page(request: HttpRequest, rows: QuerySet[Row]) -> Page[Row]:
    before = re.fullmatch(r"[0-9]{1,18}", request.GET.get("before", ""))
    found = list((rows.filter(pk__lt=before[0]) if before else rows).order_by("-pk")[: SIZE + 1])
    return Page(found[:SIZE], not before, found[SIZE - 1].pk if len(found) > SIZE else None)
