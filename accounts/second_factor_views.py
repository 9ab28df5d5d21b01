"""The pages that set up and ask for an authenticator code before the back-office opens."""

import segno
from allauth.mfa.adapter import get_adapter
from allauth.mfa.totp.internal.auth import generate_totp_secret
from django import forms
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from accounts import second_factor, secret_views, sessions, unsaved
from accounts.forms import ConfirmForm
from accounts.models import Role, User
from bowang.core.errors import Refusal

_SECRET = "second_factor_secret"


class CodeField(forms.CharField):
    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "one-time-code", "inputmode": "numeric"})
        super().__init__(label=_("Code from the app"), max_length=32, widget=widget)


class CodeForm(forms.Form):
    code = CodeField()


class EnrolForm(ConfirmForm):
    code = CodeField()
    field_order = ["code", "current"]


@never_cache
@login_required
def second_step(request: HttpRequest) -> HttpResponse:
    user = sessions.signed_in(request)
    if not user.works_in(*Role):
        raise PermissionDenied
    if second_factor.has_passed(request.session, user):
        return redirect(_next_url(request))
    return _ask_for_code(request, user) if second_factor.authenticator_of(user) else _enrol(request, user)


@never_cache
@login_required
def backup_codes(request: HttpRequest) -> HttpResponse:
    user = sessions.signed_in(request)
    if not user.works_in(*Role):
        raise PermissionDenied
    # With the password alone, these would be a way round the second factor.
    if not second_factor.has_passed(request.session, user):
        return redirect("second_factor")

    def show(secret: unsaved.Secret) -> HttpResponse:
        context = {"secret": secret, "codes": [_grouped(each) for each in secret.codes]}
        return render(request, "account/backup_codes.html", context)

    return secret_views.show_until_saved(
        request, unsaved.Kind.BACKUP_CODES, user.pk, show=show, onward=_next_url(request)
    )


def _ask_for_code(request: HttpRequest, user: User) -> HttpResponse:
    form = CodeForm(request.POST or None)
    if form.is_valid():
        try:
            second_factor.prove(session=request.session, user=user, code=form.cleaned_data["code"])
        except Refusal as refusal:
            form.add_error("code", refusal.message)
        else:
            return redirect(_next_url(request))
    advice = _("Enter the six digits that your authenticator app shows, or one of your backup codes.")
    context = {"form": form, "title": _("Enter the back-office"), "advice": advice}
    return render(request, "account/form.html", context)


def _enrol(request: HttpRequest, user: User) -> HttpResponse:
    # It outlasts a reload, as a phone may reload the page while its owner is in the other app.
    secret = request.session.setdefault(_SECRET, generate_totp_secret())
    form = EnrolForm(request.POST or None, user)
    try:
        if form.is_valid():
            code = form.cleaned_data["code"]
            second_factor.enrol(session=request.session, user=user, secret=secret, code=code)
            del request.session[_SECRET]
            return redirect(reverse("backup_codes", query={"next": _next_url(request)}))
    except Refusal as refusal:
        form.add_error(None, refusal.message)
    link = get_adapter().build_totp_url(user, secret)
    picture = segno.make(link).svg_data_uri(scale=4, light="#fff")
    context = {"form": form, "link": link, "picture": picture, "secret": _grouped(secret)}
    return render(request, "account/enrol.html", context)


def _grouped(code: str) -> str:
    return " ".join(code[start : start + 4] for start in range(0, len(code), 4))


def _next_url(request: HttpRequest) -> str:
    url, office = request.GET.get("next", ""), reverse("admin:index")
    return url if url.startswith(office) and url.isprintable() and len(url) < 2000 else office
