"""The back-office's pages for writing the announcements at the top of the lobby."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet, TextField
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget

from accounts.models import Role
from bowang.office import sidebar
from bowang.office.access import SUPPORT
from bowang.office.base import EditableAdmin
from lobby.hall import announcements
from lobby.hall.models import Announcement


@admin.register(Announcement)
class AnnouncementAdmin(EditableAdmin):
    readers = editors = (Role.SUPPORT,)
    purpose = _("Shown to everybody at the top of the lobby.")
    list_display = ["text", "is_showing", "starts_at", "ends_at"]
    ordering = ["-starts_at"]
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget({"rows": 3})}}
    fieldsets = [
        (
            None,
            {
                "description": _("Plain text. A reader whose language is empty is shown one of the others."),
                "fields": ["zh_hans", "zh_hant", "en", "starts_at", "ends_at"],
            },
        )
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Announcement]:
        shown = Announcement.objects.filter(pk=OuterRef("pk"), pk__in=announcements.current().values("pk"))
        return Announcement.objects.annotate(is_shown=Exists(shown)).order_by(*self.ordering)

    def title_of(self, row: Announcement) -> str:
        return self.text(row)

    @admin.display(description=_("announcement"))
    def text(self, announcement: Announcement) -> str:
        return Truncator(announcements.worded(announcement).text).chars(40)

    @admin.display(description=_("In the lobby now"), boolean=True)
    def is_showing(self, announcement: Any) -> bool:
        return bool(announcement.is_shown)


sidebar.HALL.add(20, sidebar.Link(_("announcements"), "lobby_announcement_changelist", SUPPORT))
