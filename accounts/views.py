"""The account pages: playing as a guest, registering, signing in and out, and the profile."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required, user_passes_test
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import first_admin, forms, guests, secret_views, services, sessions, unsaved
from accounts.models import User
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from bowang.core.http.edits import KeepsNewer

registered_only = user_passes_test(lambda user: isinstance(user, User) and not user.is_guest)


class ProfilePageForm(KeepsNewer, forms.ProfileForm):
    pass


@require_POST
def enter_as_guest(request: HttpRequest) -> HttpResponse:
    sessions.player_or_new_guest(request, back=_next_url(request))
    return redirect(_next_url(request))


@require_POST
@guests.keeping_guest
def sign_out(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        sessions.sign_out(request)
    return redirect("lobby")


def suspended(request: HttpRequest) -> HttpResponse:
    message = _("This account is suspended. Please ask whoever runs the hall.")
    return render(request, "error.html", {"message": message}, status=403)


@never_cache
def register(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User) and not request.user.is_guest:
        return redirect("profile")
    form = forms.RegisterPageForm(request.POST or None)
    if form.is_valid() and (user := _register(request, form)):
        return _give_recovery_code(user, _next_url(request))
    return _ask(request, form, _("Register"), _("A guest who registers keeps their beans, name and hands."))


@never_cache
def create_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if isinstance(request.user, User) and request.user.is_superuser:
        # The Back button, from the page of their recovery code.
        return redirect(reverse("recovery_code", query={"next": reverse("admin:index")}))
    first_admin.check_token(token)
    form = forms.RegisterPageForm(request.POST or None)
    if form.is_valid():
        if isinstance(request.user, User) and not request.user.is_guest:
            sessions.sign_out(request)
        if user := _register(request, form):
            first_admin.promote(user=user, token=token)
            return _give_recovery_code(user, reverse("admin:index"))
    return _ask(request, form, _("Create the admin"), _("This account runs the hall. The link works once."))


@login_required
def profile(request: HttpRequest) -> HttpResponse:
    user = sessions.signed_in(request)
    form = ProfilePageForm(request.POST or None, initial={"nickname": user.nickname, "avatar": user.avatar})
    if form.is_valid():
        services.update_profile(user=user, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("profile")
    context = {
        "form": form,
        "has_unsaved_code": unsaved.read(user, unsaved.Kind.RECOVERY_CODE, user.pk) is not None,
        "kept_guest": guests.other(request),
    }
    return render(request, "account/profile.html", context)


@never_cache
@guests.keeping_guest
def recover(request: HttpRequest) -> HttpResponse:
    form = forms.RecoverForm(request.POST or None)
    if form.is_valid():
        try:
            user = services.recover(address=client_address(request), **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            sessions.sign_in(request, user)
            return _give_recovery_code(user, reverse("lobby"))
    advice = _("Enter the code that you saved when you registered. If it is lost, ask whoever runs the hall.")
    context = {"form": form, "title": _("Set a new password"), "advice": advice, "leaves_guest": True}
    return render(request, "account/form.html", context)


@registered_only
def change_password(request: HttpRequest) -> HttpResponse:
    user = sessions.signed_in(request)
    form = forms.ChangePasswordForm(request.POST or None, user)
    if form.is_valid():
        services.set_password(user=user, password=form.cleaned_data["password"])
        update_session_auth_hash(request, user)
        messages.success(request, _("Your password has changed, and your other devices are signed out."))
        return redirect("profile")
    return _ask(request, form, _("Change password"))


@never_cache
@registered_only
def replace_recovery_code(request: HttpRequest) -> HttpResponse:
    form = forms.ConfirmForm(request.POST or None, sessions.signed_in(request))
    if form.is_valid():
        return _give_recovery_code(form.user, reverse("profile"))
    return _ask(request, form, _("New recovery code"), _("Your old code will stop working."))


@never_cache
@registered_only
def recovery_code(request: HttpRequest) -> HttpResponse:
    return secret_views.show_until_saved(
        request,
        unsaved.Kind.RECOVERY_CODE,
        sessions.signed_in(request).pk,
        show=lambda secret: render(request, "account/recovery_code.html", {"secret": secret}),
        onward=_next_url(request),
    )


def _ask(request: HttpRequest, form: Form, title: str, advice: str = "") -> HttpResponse:
    return render(request, "account/form.html", {"form": form, "title": title, "advice": advice})


def _register(request: HttpRequest, form: forms.RegisterPageForm) -> User | None:
    try:
        user = sessions.own_or_new_account(request)
        services.register(
            user=user, username=form.cleaned_data["username"], password=form.cleaned_data["password"]
        )
    except Refusal as refusal:
        form.add_error(None, refusal.message)
        return None
    form.save(user)
    update_session_auth_hash(request, user)
    return user


def _give_recovery_code(user: User, next_url: str) -> HttpResponse:
    services.new_recovery_code(user=user, reader=user)
    return redirect(reverse("recovery_code", query={"next": next_url}))


def _next_url(request: HttpRequest) -> str:
    url = request.GET.get("next", "")
    return url if url.startswith("/") and url_has_allowed_host_and_scheme(url, None) else reverse("lobby")
