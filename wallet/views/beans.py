"""The pages of a player's statement and free beans."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.sessions import signed_in
from bowang.core.http import paging
from bowang.core.http.addresses import client_address
from bowang.core.models import Policy
from wallet import debts, grants, ledger
from wallet.models import Cause
from wallet.recharge import safeguards, shop
from wallet.statement import entries


def beans_in_header(request: HttpRequest) -> dict[str, Any]:
    return {"beans": SimpleLazyObject(lambda: ledger.balance(signed_in(request).pk))}


@login_required
def statement(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    page = paging.page(request, entries(user))
    context = {
        "page": page,
        "lines": [(entry, _link(entry.transfer.reference)) for entry in page.rows],
        "offers": grants.offers(user.pk),
        "reliefs_left": grants.reliefs_left(Policy.current(), user.pk),
        "debt": debts.of(user.pk),
        "shop_is_open": shop.shelf().is_open,
        "on_a_break": safeguards.excluded_until(user),
        "has_orders": shop.records(user).exists(),
    }
    return render(request, "wallet/statement.html", context)


@require_POST
@login_required
def claim(request: HttpRequest, cause: str) -> HttpResponse:
    if cause not in grants.CAUSES:
        raise Http404
    amount = grants.claim(user_id=signed_in(request).pk, cause=Cause(cause), address=client_address(request))
    messages.success(request, _("You received %(beans)s beans.") % {"beans": f"{amount:,}"})
    return redirect("statement" if "from_statement" in request.POST else "lobby")


def _link(reference: str) -> str | None:
    url_name, _colon, argument = reference.partition(":")
    return reverse(url_name, args=[argument]) if reference else None


urlpatterns = [
    path("", statement, name="statement"),
    path("claim/<slug:cause>/", claim, name="claim"),
]
