"""The back-office's page that finds, renames and closes clubs. It shows no real names or results."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy
from unfold.decorators import action

from accounts.models import Role
from bowang.core import text
from bowang.office import audit_words, links, sidebar
from bowang.office.access import SUPPORT, staff
from bowang.office.base import SupportAdmin
from bowang.office.fields import LineField, ReasonForm
from lobby.clubs import limits, services
from lobby.clubs.models import Club, Membership


class RenameForm(ReasonForm):
    name = LineField(label=_("Club name"), max_length=limits.LONGEST_NAME)
    field_order = ["name"]


@admin.register(Club)
class ClubAdmin(SupportAdmin):
    purpose = _("Players' clubs. They play for points, and never touch beans.")
    list_display = ["name", "code", "owner", "size", "badge", "created_at"]
    search_fields = ["name"]
    search_help_text = _("A club's name or code, or its owner's nickname")
    fields = readonly_fields = ["name", "code", "owner", "size", "badge", "created_at"]
    actions_detail = ["rename", "close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        owners = Membership.objects.filter(role=Membership.Role.OWNER).select_related("user")
        members = Count("memberships", filter=Q(memberships__status=Membership.Status.MEMBER))
        found = Club.objects.annotate(members=members).order_by("-pk")
        return found.prefetch_related(Prefetch("memberships", owners, to_attr="owners"))

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        if not (words := text.one_line(search_term[:200])):
            return queryset, False
        owned = Membership.objects.filter(role=Membership.Role.OWNER, user__nickname__icontains=words)
        matching = Q(name__icontains=words) | Q(code=text.code(words)) | Q(pk__in=owned.values("club"))
        return queryset.filter(matching), False

    def standing(self, row: Club) -> tuple[str, str]:
        return ("closed", pgettext("club", "Closed")) if row.closed_at else ("done", pgettext("club", "Open"))

    def offered(self, row: Club) -> list[str]:
        return [] if row.closed_at else self.actions_detail

    @admin.display(description=pgettext_lazy("club", "Owner"))
    def owner(self, club: Any) -> str:
        return links.player(club.owners[0].user) if club.owners else "-"

    @admin.display(description=_("Members"), ordering="members")
    def size(self, club: Any) -> int:
        return int(club.members)

    @action(description=_("Rename the club"), permissions=["support"])  # type: ignore[untyped-decorator]
    def rename(self, request: HttpRequest, object_id: str) -> HttpResponse:
        club = self.row(request, object_id)
        return self.confirm(
            request,
            title=_("Rename the club"),
            form_class=RenameForm,
            initial={"name": club.name},
            do=partial(services.rename_as_staff, staff=staff(request, Role.SUPPORT), club=club),
            back=self.url("change", club.pk),
        )

    @action(description=_("Close the club"), permissions=["support"])  # type: ignore[untyped-decorator]
    def close(self, request: HttpRequest, object_id: str) -> HttpResponse:
        club = self.row(request, object_id)
        return self.confirm(
            request,
            title=_("Close the club"),
            advice=_("Its tables close, and its members lose its standings. This cannot be undone."),
            form_class=ReasonForm,
            do=partial(services.close_as_staff, staff=staff(request, Role.SUPPORT), club=club),
            back=self.url("change", club.pk),
        )


sidebar.PEOPLE.add(45, sidebar.Link(_("clubs"), "lobby_club_changelist", SUPPORT))
audit_words.ACTIONS |= {"club.rename": _("Renamed a club"), "club.close": _("Closed a club")}
