"""The pages of players' reports, and of the beans that pass one way between two players."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils import formats, timezone
from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from accounts.models import Role, User
from bowang.office import attention, audit_search, audit_words, links, sidebar
from bowang.office.access import SUPPORT, staff
from bowang.office.base import SupportAdmin
from bowang.office.fields import LineField
from lobby.moderation import reports
from lobby.moderation.models import Report
from lobby.moderation.office import flows


class ResolutionForm(forms.Form):
    resolution = LineField(label=_("Resolution"), max_length=500)


@admin.register(Report)
class ReportAdmin(SupportAdmin):
    purpose = _("What players reported about each other at a table.")
    list_display = ["reason", "accused", "accuser", "badge", "created_at", "replay"]
    list_filter = ["state", "reason"]
    lookups = ("state__exact", "reason__exact", "reported__id__exact")
    fields = readonly_fields = [*list_display, "name_then", "note", "quoted_chat", "outcome"]
    actions_list = ["one_way_flows"]
    actions_detail = ["close"]
    change_form_outer_after_template = "office/moderation/between_part.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        # "open" sorts after "closed".
        found = Report.objects.select_related("reporter", "reported", "closed_by").order_by("-state", "-pk")
        return found.annotate(hand_ended_at=F("hand__ended_at"))

    def standing(self, row: Report) -> tuple[str, str]:
        return row.state, row.get_state_display()

    def offered(self, row: Report) -> list[str]:
        return self.actions_detail if row.state == Report.State.OPEN else []

    def get_urls(self) -> list[URLPattern]:
        between = self.admin_site.admin_view(self.between)
        return [
            path("between/<int:first>/<int:second>/", between, name="lobby_report_between"),
            *super().get_urls(),
        ]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        report = context["original"]
        context |= flows.between(report.reporter, report.reported)
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display(description=_("Reported player"))
    def accused(self, report: Report) -> str:
        return links.player(report.reported)

    @admin.display(description=_("Reported by"))
    def accuser(self, report: Report) -> str:
        return links.player(report.reporter)

    @admin.display(description=_("Nickname at the time"))
    def name_then(self, report: Report) -> str:
        return report.nickname

    @admin.display(description=_("Replay"))
    def replay(self, report: Any) -> str:
        if not report.hand_ended_at:
            return str(_("In play")) if report.hand_id else "-"
        return links.to("tables_handrecord_replay", report.hand_id, _("Watch the hand"))

    @admin.display(description=_("What they typed at the table"))
    def quoted_chat(self, report: Report) -> str:
        said = ((timezone.localtime(parse_datetime(line["said_at"])), line["text"]) for line in report.chat)
        return (
            links.lines(f"{formats.date_format(at, 'H:i:s')} {text}" for at, text in said)
            if report.chat
            else "-"
        )

    @admin.display(description=_("Resolution"))
    def outcome(self, report: Report) -> str:
        return (
            f"{report.resolution} ({links.colleague(report.closed_by)})"
            if report.closed_by
            else report.resolution or "-"
        )

    @action(description=_("Close the report"), permissions=["support"])  # type: ignore[untyped-decorator]
    def close(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return self.confirm(
            request,
            title=_("Close the report"),
            advice=_("Say what you found and did. Only staff see it."),
            form_class=ResolutionForm,
            do=partial(
                reports.close, staff=staff(request, Role.SUPPORT), report=self.row(request, object_id)
            ),
            back=self.url("changelist"),
        )

    @action(description=_("One-way flows"), permissions=["support"])  # type: ignore[untyped-decorator]
    def one_way_flows(self, request: HttpRequest) -> HttpResponse:
        found = flows.one_way(request.GET.get("days"))
        return self.show(request, "office/moderation/flows.html", title=_("One-way flows"), **found)

    def between(self, request: HttpRequest, first: int, second: int) -> HttpResponse:
        staff(request, Role.SUPPORT)
        pair = [User.objects.filter(pk=number).first() for number in (first, second)]
        if not pair[0] or not pair[1] or first == second:
            raise Http404
        found = flows.between(pair[0], pair[1])
        return self.show(request, "office/moderation/between.html", title=_("One-way flows"), **found)


sidebar.PEOPLE.add(30, sidebar.Link(_("reports"), "lobby_report_changelist", SUPPORT))
attention.LINES.add(
    160,
    attention.Line(
        _("Open reports"),
        "lobby_report_changelist?state__exact=open",
        SUPPORT,
        lambda: Report.objects.filter(state=Report.State.OPEN),
    ),
)
audit_words.ACTIONS["report.close"] = _("Closed a report")
audit_words.DETAILS["resolution"] = _("Resolution")
audit_search.TEXTS.add("resolution")
