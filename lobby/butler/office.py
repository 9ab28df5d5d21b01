"""The back-office's pages for answering and closing players' tickets."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Case, F, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldBooleanWidget

from accounts.models import Role
from bowang.core import clock
from bowang.office import attention, audit_words, links, sidebar
from bowang.office.access import SUPPORT, staff
from bowang.office.base import SupportAdmin
from lobby.butler import tickets
from lobby.butler.models import Enquiry


class ReplyForm(forms.Form):
    words = forms.CharField(label=_("Your reply"), widget=UnfoldAdminTextareaWidget({"rows": 6}))
    and_close = forms.BooleanField(
        label=_("Close the ticket too"), required=False, widget=UnfoldBooleanWidget
    )


@admin.register(Enquiry)
class TicketAdmin(SupportAdmin):
    purpose = _("What players asked and the butler could not answer.")
    list_display = ["question", "asker", "badge", "changed_at"]
    list_filter = ["state"]
    lookups = ("state__exact", "user__id__exact")
    fields = readonly_fields = ["asker", "badge", "conversation", "butler_said", "page", "about"]
    actions_detail = ["reply", "close"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Enquiry]:
        """Whoever has waited longest comes first."""
        waiting_since = Case(When(state=Enquiry.State.WAITING, then="changed_at"))
        found = Enquiry.objects.select_related("user", "order", "table").prefetch_related("messages__staff")
        found = found.order_by(waiting_since.asc(nulls_last=True), "-changed_at")
        return found.annotate(hand_ended_at=F("hand__ended_at"))

    def title_of(self, row: Enquiry) -> str:
        return f"#{row.pk}"

    def standing(self, row: Enquiry) -> tuple[str, str]:
        return row.state, row.get_state_display()

    def offered(self, row: Enquiry) -> list[str]:
        return [] if row.state == Enquiry.State.CLOSED else self.actions_detail

    @admin.display(description=_("Question"))
    def question(self, ticket: Enquiry) -> str:
        return f"#{ticket.pk} {Truncator(ticket.messages.all()[0].text).chars(40)}"

    @admin.display(description=_("player"))
    def asker(self, ticket: Enquiry) -> str:
        return links.player(ticket.user)

    @admin.display(description=_("Messages"))
    def conversation(self, ticket: Enquiry) -> str:
        rows = (
            (
                links.colleague(each.staff) if each.staff else links.name(ticket.user),
                clock.shown(each.sent_at),
                links.lines(each.text.splitlines()),
            )
            for each in ticket.messages.all()
        )
        return format_html(
            "<div>{}</div>", format_html_join("", '<div class="mb-3"><b>{}</b> {}{}</div>', rows)
        )

    @admin.display(description=_("What the butler said"))
    def butler_said(self, ticket: Enquiry) -> str:
        return links.lines(ticket.said.splitlines() or [_("Not kept, as it was about a hand in play.")])

    @admin.display(description=_("Table, hand and order"))
    def about(self, ticket: Any) -> str:
        found = []
        if ticket.table and ticket.table.is_open:
            found.append(links.to("tables_head_change", ticket.table_id, _("live table")))
        if ticket.hand_ended_at:
            found.append(links.to("tables_handrecord_replay", ticket.hand_id, _("Watch the hand")))
        if ticket.order:
            found.append(links.to("wallet_order_change", ticket.order_id, ticket.order.number))
        return links.lines(found) if found else "-"

    @action(description=_("Reply"), permissions=["support"])  # type: ignore[untyped-decorator]
    def reply(self, request: HttpRequest, object_id: str) -> HttpResponse:
        ticket = self.row(request, object_id)
        return self.confirm(
            request,
            title=_("Reply"),
            advice=self.conversation(ticket),
            form_class=ReplyForm,
            do=partial(tickets.reply, staff=staff(request, Role.SUPPORT), ticket=ticket),
            back=self.url("changelist"),
        )

    @action(description=_("Close the ticket"), permissions=["support"])  # type: ignore[untyped-decorator]
    def close(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return self.confirm(
            request,
            title=_("Close the ticket"),
            advice=_("The player is told, and can add nothing more to it."),
            do=partial(
                tickets.close, staff=staff(request, Role.SUPPORT), ticket=self.row(request, object_id)
            ),
            back=self.url("changelist"),
        )


sidebar.PEOPLE.add(20, sidebar.Link(_("tickets"), "lobby_enquiry_changelist", SUPPORT))
attention.LINES.add(
    170,
    attention.Line(
        _("Tickets to answer"),
        "lobby_enquiry_changelist?state__exact=waiting",
        SUPPORT,
        lambda: Enquiry.objects.filter(state=Enquiry.State.WAITING),
    ),
)
audit_words.ACTIONS |= {
    "ticket.reply": _("Answered a ticket"),
    "ticket.close": _("Closed a ticket"),
}
