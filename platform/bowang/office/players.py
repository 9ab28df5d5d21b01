"""Players and staff."""

import re
from functools import partial
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, When
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts import second_factor, secret_views, unsaved
from accounts.models import Role, User
from bowang.core import clock, text
from bowang.core.models import JournalEntry
from bowang.office import links, timeline
from bowang.office.access import staff
from bowang.office.base import Register
from bowang.office.player_actions import ACTIONS
from wallet import debts, ledger
from wallet.models import Account


class Standing(admin.SimpleListFilter):
    title = _("Status")
    parameter_name = "standing"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [
            ("muted", _("Muted by staff")),
            ("banned", _("Banned")),
            ("debt", _("In debt")),
            ("staff", _("Staff")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        match self.value():
            case "muted":
                return queryset.filter(muted_until__gt=clock.now())
            case "banned":
                return queryset.filter(is_active=False, deleted_at=None)
            case "debt":
                return queryset.filter(pk__in=debts.debtors())
            case "staff":
                return queryset.filter(is_staff=True)
        return queryset


@admin.register(User)
class Players(Register):
    readers = (Role.SUPPORT, Role.FINANCE)
    purpose = _("To appoint staff, open a registered player and change their role.")
    list_display = ["name", "username", "beans", "condition", "joined_at"]
    list_filter = [Standing]
    list_per_page = 30
    search_fields = ["nickname"]
    search_help_text = _("Number, nickname or username")

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        total = Account.objects.filter(user=OuterRef("pk")).values(total=F("free") + F("held"))
        return User.objects.annotate(total=Subquery(total))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column, and so spell out a password's hash."""
        return lookup == Standing.parameter_name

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

    @admin.display(description=_("Beans"), ordering="total")
    def beans(self, player: Any) -> str:
        return f"{player.total or 0:,}"

    @admin.display(description=_("Status"))
    def condition(self, player: User) -> str:
        if player.deleted_at:
            return str(_("Deleted"))
        flags = [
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
        bans = JournalEntry.objects.filter(player_id=player.pk, action="player.ban")
        context = {
            "title": self.name(player),
            "row_title": self.name(player),
            "player": player,
            "standing": self.condition(player),
            "balance": ledger.balance(player.pk),
            "debt": debts.of(player.pk),
            "ban": None if player.is_active else bans.order_by("pk").last(),
            "enrolled": player.is_staff and second_factor.authenticator_of(player),
            "buttons": {
                name: each.title
                for name, each in ACTIONS.items()
                if reader.works_in(*each.roles) and each.offered(reader, player)
            },
            "sources": timeline.SOURCES,
            "timeline": timeline.page(request, player),
        }
        return self.show(request, "office/player.html", **context)

    def act(self, request: HttpRequest, number: int, name: str) -> HttpResponse:
        if not (action := ACTIONS.get(name)):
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
            show=lambda secret: self.show(request, "office/recovery_code.html", title=title, secret=secret),
            onward=self.url("change", player.pk),
        )
