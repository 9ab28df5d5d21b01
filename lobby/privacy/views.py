"""The pages that export and delete an account."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import forms
from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from lobby.privacy import services as privacy


@require_POST
@login_required
def export(request: HttpRequest) -> StreamingHttpResponse:
    return privacy.export(user=signed_in(request))


@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = forms.deletion_form(request.POST or None, user)
    if form.is_valid():
        try:
            privacy.delete(user=user)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            auth.logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("lobby")
    return render(request, "account/delete.html", {"form": form})


urlpatterns = [
    path("account/export/", export, name="export_data"),
    path("account/delete/", delete, name="delete_account"),
]
