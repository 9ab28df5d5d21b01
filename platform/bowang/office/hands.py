"""Finished hands and their replays."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from accounts.models import Role
from bowang.core.errors import Refusal
from bowang.office import links, play
from bowang.office.access import staff, works_in
from games.tables import staff_actions
from games.tables.models import HandRecord, Participant
from games.tables.replays import history
from games.tables.replays.hand_access import hand_for
from lobby.history.views import replay_page


@admin.register(HandRecord)
class HandAdmin(play.PlayRegister):
    purpose = _("Every finished hand. Each opens on its replay.")
    list_display = ["game_name", "kind", "players", "badge", "ended_at"]
    fields = readonly_fields = list_display
    list_filter = ["status", play.GameFilter]
    lookups = ("status__exact", "game")
    actions_detail = ["replay", "settle"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[HandRecord]:
        players = Prefetch("participants", Participant.objects.select_related("user").order_by("seat"))
        finished = HandRecord.objects.filter(ended_at__isnull=False).defer("result")
        return finished.prefetch_related(players).order_by("-ended_at")

    def title_of(self, row: Any) -> str:
        return self.game_name(row)

    def offered(self, row: HandRecord) -> list[str]:
        return self.actions_detail if row.status == HandRecord.Status.UNSETTLED else ["replay"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        may_settle = works_in(request) and request.GET.get("status__exact") == HandRecord.Status.UNSETTLED
        return super().get_list_display(request) + (["settle_link"] if may_settle else [])

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        changelist.url_for_result = lambda hand: self.url("replay", hand.pk)
        return changelist

    @admin.display(description=_("Game"))
    def game_name(self, hand: HandRecord) -> str:
        return history.game_name(hand.game)

    @admin.display(description=_("Kind of table"))
    def kind(self, hand: HandRecord) -> str:
        return play.terms(hand.game, hand.terms["kind"], (hand.terms["tier"] or {}).get("id", ""))

    @admin.display(description=_("Players"))
    def players(self, hand: HandRecord) -> str:
        return links.lines(
            format_html("{} {}", links.player(each.user), f"{each.beans:+,}" if each.stake else "")
            for each in hand.participants.all()
        )

    @admin.display(description="")
    def settle_link(self, hand: HandRecord) -> str:
        return links.to("tables_handrecord_settle", hand.pk, _("Settle now"))

    @action(description=_("Replay"), permissions=["support"])  # type: ignore[untyped-decorator]
    def replay(self, request: HttpRequest, object_id: str) -> HttpResponse:
        hand = self.row(request, object_id)
        try:
            viewing = hand_for(staff(request, Role.SUPPORT), hand.pk, as_staff=True)
            viewing = viewing.from_seat(request.GET.get("seat", next(map(str, viewing.seats), None)))
        except Refusal:
            raise Http404 from None
        return replay_page(request, viewing, self.url("change", hand.pk), for_staff=True)

    @action(description=_("Settle now"), permissions=["admin"])  # type: ignore[untyped-decorator]
    def settle(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return self.confirm(
            request,
            title=_("Settle now"),
            advice=_("Pays this hand as it ended. A hand is never paid twice."),
            do=partial(staff_actions.settle, staff=staff(request), hand=self.row(request, object_id)),
            back=self.url("changelist"),
        )
