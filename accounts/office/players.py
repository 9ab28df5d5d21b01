"""The list of players and staff, and each one's page, with what features add through `player_page`."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, Q, QuerySet, When
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts import second_factor, secret_views, unsaved
from accounts.models import Role, User
from accounts.office import timeline
from accounts.office.player_page import ACTIONS, COLUMNS, FACTS, FILTERS, Fact, Filter
from bowang.core import clock, text
from bowang.office import links, sidebar
from bowang.office.access import ADMIN, ALL, staff
from bowang.office.base import ReadOnlyAdmin


class StatusFilter(admin.SimpleListFilter):
    title = _("Status")
    parameter_name = "standing"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [(each.name, each.label) for each in FILTERS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return next((each.narrow(queryset) for each in FILTERS if each.name == self.value()), queryset)


@admin.register(User)
class PlayerAdmin(ReadOnlyAdmin):
    readers = (Role.SUPPORT, Role.FINANCE)
    purpose = _("To appoint staff, open a registered player and change their role.")
    list_filter = [StatusFilter]
    list_per_page = 30
    search_fields = ["nickname"]
    search_help_text = _("Number, nickname or username")

    @property
    def list_display(self) -> list[Any]:
        return ["name", "username", *(each.show for each in COLUMNS), "condition", "joined_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        added = {name: value for column in COLUMNS for name, value in column.annotations.items()}
        return User.objects.annotate(**added)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column, and so spell out a password's hash."""
        return lookup == StatusFilter.parameter_name

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        typed = text.one_line(search_term[:100])
        if not (folded := text.folded(typed)):
            return queryset, False
        number = re.fullmatch(r"(#?)([0-9]{1,18})", text.code(typed))
        numbered = Q(pk=int(number[2]) if number else 0)
        if number and number[1]:
            return queryset.filter(numbered), False
        named = Q(nickname__icontains=typed) | Q(nickname__icontains=folded) | Q(username__contains=folded)
        found = queryset.filter(numbered | named)
        if "o" not in request.GET:
            found = found.order_by(Case(When(numbered | Q(username=folded), then=0), default=1), "-pk")
        return found, False

    @admin.display(description=_("player"), ordering="pk")
    def name(self, player: User) -> str:
        return links.name(player)

    @admin.display(description=_("Status"))
    def condition(self, player: User) -> str:
        if player.deleted_at:
            return str(_("Deleted"))
        flags = [
            _("Bot account") if player.is_bot else "",
            player.get_role_display() or (_("Guest") if player.is_guest else _("Registered")),
            "" if player.is_active else _("Banned"),
            _("Muted by staff") if player.is_muted else "",
        ]
        return " · ".join(str(flag) for flag in flags if flag)

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("<int:number>/do/<slug:name>/", guarded(self.act), name="accounts_user_act"),
            path("<int:number>/code/", guarded(self.recovery_code), name="accounts_user_code"),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        reader = staff(request, *self.readers)
        if request.method == "POST":
            raise PermissionDenied
        player = self.row(request, object_id)
        context = {
            "title": self.name(player),
            "row_title": self.name(player),
            "player": player,
            "standing": self.condition(player),
            "facts": [fact for facts in FACTS for fact in facts(player)],
            "buttons": {
                each.name: each.title
                for each in ACTIONS
                if reader.works_in(*each.roles) and each.offered(reader, player)
            },
            "sources": {each.name: each for each in timeline.SOURCES},
            "timeline": timeline.page(request, player),
        }
        return self.show(request, "office/accounts/player.html", **context)

    def act(self, request: HttpRequest, number: int, name: str) -> HttpResponse:
        if not (action := next((each for each in ACTIONS if each.name == name), None)):
            raise Http404
        actor = staff(request, *action.roles)
        player = self.row(request, str(number))
        return self.confirm(
            request,
            title=f"{action.title} · {self.name(player)}",
            advice=action.advice,
            form_class=action.form,
            initial=action.initial(player),
            do=partial(action.do, staff=actor, player=player),
            back=self.url("change", player.pk),
        )

    def recovery_code(self, request: HttpRequest, number: int) -> HttpResponse:
        staff(request, Role.SUPPORT)
        player = self.row(request, str(number))
        title = _("The recovery code for %(username)s") % {"username": player.username}
        return secret_views.show_until_saved(
            request,
            unsaved.Kind.RECOVERY_CODE,
            player.pk,
            show=lambda secret: self.show(
                request, "office/accounts/recovery_code.html", title=title, secret=secret
            ),
            onward=self.url("change", player.pk),
        )


def _facts(player: User) -> Iterator[Fact]:
    if player.username:
        yield Fact(_("Username"), player.username)
    yield Fact(_("Joined"), clock.shown(player.joined_at))
    if player.is_staff:
        is_enrolled = second_factor.authenticator_of(player)
        yield Fact(_("Authenticator"), _("Set up") if is_enrolled else _("Not set up yet"))


FACTS.add(30, _facts)
FILTERS.add(40, Filter("staff", _("Staff"), lambda players: players.filter(is_staff=True)))
sidebar.PEOPLE.add(10, sidebar.Link(_("players"), "accounts_user_changelist", ALL))
sidebar.HALL.add(40, sidebar.Link(_("Staff"), "accounts_user_changelist?standing=staff", ADMIN))
