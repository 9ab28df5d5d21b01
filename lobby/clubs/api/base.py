"""What the clubs' API routes share: finding the caller's membership, paging, and how a member appears."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.shapes import Player
from accounts.sessions import signed_in
from bowang.core.http.paging import Pagination
from lobby.clubs import access
from lobby.clubs.access import Role
from lobby.clubs.models import Membership


class ClubPlayer(Player):
    note = serializers.CharField(help_text="Their real name, or empty. Only the club sees it.")


def number_field(**options: Any) -> serializers.IntegerField:
    """A player's number, or another id."""
    return serializers.IntegerField(min_value=1, max_value=2**63 - 1, **options)


class ClubView(APIView):
    """Ask for `me` before reading the request, so that a stranger gets 404 whatever they send."""

    pagination_class: type[Pagination] | None = Pagination
    """For the schema. None where a list comes whole."""

    def me(self, role: Role = Role.MEMBER) -> Membership:
        return access.member(signed_in(self.request), self.kwargs["club"], role)

    def paged(
        self,
        shape: type[serializers.Serializer[Any]],
        rows: QuerySet[Any],
        shown: Callable[[Sequence[Any]], object] = list,
    ) -> Response:
        pages = Pagination()
        page = shown(pages.paginate_queryset(rows, self.request, self) or [])
        return pages.get_paginated_response(shape(page, many=True).data)
