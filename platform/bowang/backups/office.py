"""The back-office's page of backups, and the opening page's warning when they are old or failing."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from unfold.widgets import UnfoldAdminTextInputWidget

from bowang.backups import downloading, encryption, folder, status
from bowang.core import clock
from bowang.core.errors import Refusal
from bowang.core.models import BackupStatus
from bowang.office import audit_words, overview, sidebar
from bowang.office.access import ADMIN, staff, works_in
from bowang.office.base import ReadOnlyAdmin

_TITLE = gettext_lazy("Backups")
_KINDS = {
    "daily": gettext_lazy("Daily backup"),
    "manual": gettext_lazy("Made on request"),
    "upgrade": gettext_lazy("Before an upgrade"),
}
_STATES = {
    "untried": ("warning", gettext_lazy("Not tried yet")),
    "good": ("success", gettext_lazy("Trial restore passed")),
    "bad": ("danger", gettext_lazy("Trial restore failed")),
}
# Not a password field, in which browsers switch the Chinese input method off.
_IN_THE_OPEN = UnfoldAdminTextInputWidget(
    {"autocomplete": "off", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
)


class PassphraseForm(forms.Form):
    passphrase = forms.CharField(
        label=gettext_lazy("Passphrase"),
        max_length=200,
        widget=_IN_THE_OPEN,
        help_text=gettext_lazy("At least 10 characters, such as a sentence of your own. Chinese is fine."),
    )
    again = forms.CharField(label=gettext_lazy("The passphrase again"), max_length=200, widget=_IN_THE_OPEN)

    def clean_again(self) -> str:
        again: str = self.cleaned_data["again"]
        if encryption.plain(again) != encryption.plain(self.cleaned_data.get("passphrase", again)):
            raise forms.ValidationError(_("The two passphrases differ."))
        return again


@admin.register(BackupStatus)
class BackupAdmin(ReadOnlyAdmin):
    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("", guarded(self.changelist_view), name="core_backupstatus_changelist"),
            path("download/", guarded(self.download), name="core_backupstatus_download"),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        user, kept = staff(request), settings.BOWANG_BACKUPS_KEPT
        if request.method == "POST":
            if kept:
                status.ask(staff=user)
            return redirect(self.url("changelist"))
        now = status.current()
        listed = status.entries(now)
        last = folder.newest_good(listed)
        return self.show(
            request,
            "office/backups/page.html",
            title=_TITLE,
            kept=kept,
            status=now,
            warning=_warning(now),
            last=last and clock.shown(last.made_at),
            files=[
                (each, clock.shown(each.made_at), _KINDS[each.kind], *_STATES[each.state])
                for each in reversed(listed)
            ],
        )

    def download(self, request: HttpRequest) -> HttpResponseBase:
        user = staff(request)
        form = PassphraseForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                return downloading.download(staff=user, passphrase=form.cleaned_data["passphrase"])
            except Refusal as refusal:
                form.add_error(None, refusal.message)
        return self.show(request, "office/backups/download.html", title=_TITLE, form=form)


def _warning(now: BackupStatus) -> str:
    if not settings.BOWANG_BACKUPS_KEPT:
        return ""
    if now.fault:
        return now.get_fault_display()
    if not (last := folder.newest_good(status.entries(now))):
        return _("The hall has no proved backup yet.")
    if status.is_old(last):
        return _("The last good backup is old: %(time)s.") % {"time": clock.shown(last.made_at)}
    return ""


def _panel(request: HttpRequest) -> str:
    warning = works_in(request) and _warning(status.current())
    return render_to_string("office/backups/warning.html", {"warning": warning}) if warning else ""


overview.PANELS.add(5, _panel)
sidebar.HALL.add(45, sidebar.Link(_TITLE, "core_backupstatus_changelist", ADMIN))
audit_words.ACTIONS |= {
    "backup.ask": gettext_lazy("Asked for a backup"),
    "backup.download": gettext_lazy("Downloaded a backup"),
}
