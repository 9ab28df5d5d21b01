"""The shop's pages. Only the wallet's own pages link to them."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http.addresses import client_address
from wallet.models import Order
from wallet.recharge import codes, payers, safeguards, shop
from wallet.views.orders import refused_to


@require_safe
@never_cache
@login_required
def front(request: HttpRequest) -> HttpResponse:
    return _show(request)


@require_POST
@login_required
@refused_to("shop")
def declare_adult(request: HttpRequest) -> HttpResponse:
    if request.POST.get("adult"):
        payers.declare_adult(user=signed_in(request))
    return redirect("shop")


@require_POST
@login_required
@refused_to("shop")
def buy(request: HttpRequest) -> HttpResponse:
    order = shop.buy(request, offer=request.POST.get("offer", ""), channel=request.POST.get("channel", ""))
    return redirect("order", order.number)


@never_cache
@login_required
def redeem(request: HttpRequest) -> HttpResponse:
    """A refused code stays in its field, to be corrected."""
    if request.method != "POST":
        return redirect("shop")
    typed = request.POST.get("code", "")
    try:
        order = codes.redeem(user=signed_in(request), typed=typed, address=client_address(request))
    except Refusal as refusal:
        return _show(request, typed=typed[: codes.LONGEST_TYPED], code_error=refusal.message)
    return redirect("order", order.number)


def _show(request: HttpRequest, **more: str) -> HttpResponse:
    user = signed_in(request)
    context = {
        "shelf": shop.shelf(),
        "obstacle": safeguards.obstacle(user),
        "pending": shop.records(user).filter(status=Order.Status.PENDING).order_by("-pk"),
        "in_wechat": shop.in_wechat(request),
    }
    return render(request, "wallet/shop.html", context | more)


urlpatterns = [
    path("shop/", front, name="shop"),
    path("shop/adult/", declare_adult, name="declare_adult"),
    path("shop/buy/", buy, name="buy"),
    path("shop/code/", redeem, name="redeem"),
]
