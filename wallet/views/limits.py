"""The page where a player sets their own spending limits or takes a break."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.models import Policy
from wallet.forms import BreakForm, LimitsForm
from wallet.recharge import limits, payers, safeguards
from wallet.views.orders import refused_to


@never_cache
@login_required
def own_limits(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    allowances = limits.allowances(user)
    # A raise that is waiting fills its field, or saving the other field would take it back.
    wanted = {
        each.period.value: each.own.raised_to if each.own.raised_at else each.own.amount
        for each in allowances
    }
    form = LimitsForm(request.POST if request.method == "POST" else None, initial=wanted)
    if form.is_valid():
        payers.set_limits(user=user, amounts=form.cleaned_data)
        messages.success(request, _("Your limits are saved."))
        for remark in limits.without_effect(form.cleaned_data["day"], form.cleaned_data["month"]):
            messages.warning(request, remark)
        return redirect("limits")
    context = {
        "form": form,
        "break_form": BreakForm(),
        "allowances": allowances,
        "currency": Policy.current().currency,
        "excluded_until": safeguards.excluded_until(user),
    }
    return render(request, "wallet/limits.html", context)


@require_POST
@login_required
@refused_to("limits")
def take_break(request: HttpRequest) -> HttpResponse:
    form = BreakForm(request.POST)
    if not form.is_valid():
        raise Refusal("invalid", _("Choose how long, and tick the box."))
    payers.exclude(user=signed_in(request), days=form.cleaned_data["days"])
    return redirect("limits")


urlpatterns = [
    path("limits/", own_limits, name="limits"),
    path("limits/break/", take_break, name="take_break"),
]
