"""The one view behind every page that shows new codes, for players and for the back-office."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import sessions, unsaved
from bowang.core.errors import Refusal


def show_until_saved(
    request: HttpRequest,
    kind: unsaved.Kind,
    subject: int,
    *,
    show: Callable[[unsaved.Secret], HttpResponse],
    onward: str,
) -> HttpResponse:
    """A GET shows the codes. A POST says that they are saved, with the `secret.number` that was shown."""
    owner = sessions.signed_in(request)
    if request.method == "POST":
        try:
            unsaved.confirm(owner=owner, kind=kind, subject=subject, number=request.POST.get("saved", ""))
        except Refusal as refusal:
            messages.warning(request, refusal.message)
            return redirect(request.get_full_path())
    elif secret := unsaved.read(owner, kind, subject):
        return show(secret)
    else:
        messages.info(request, _("A code that has been saved or replaced is not shown again."))
    return redirect(onward)
