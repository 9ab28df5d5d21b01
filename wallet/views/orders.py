"""The pages of a player's orders. A provider sends the player back here, so they never credit an order."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.sessions import signed_in
from bowang.core.errors import Refusal
from bowang.core.http import paging
from bowang.core.http.addresses import qr_code
from wallet.providers.registry import PROVIDERS
from wallet.providers.wechat import WeChat
from wallet.recharge import orders, shop

View = Callable[..., HttpResponse]


def refused_to(url_name: str) -> Callable[[View], View]:
    """Explain a refusal on this page, and not in the lobby."""

    def decorate(view: View) -> View:
        @wraps(view)
        def explaining(request: HttpRequest, **arguments: str) -> HttpResponse:
            try:
                return view(request, **arguments)
            except Refusal as refusal:
                if refusal.status == 404:
                    raise
                messages.error(request, refusal.message)
                return redirect(url_name, *arguments.values())

        return explaining

    return decorate


@require_safe
@never_cache
@login_required
def records(request: HttpRequest) -> HttpResponse:
    return render(
        request, "wallet/orders.html", {"page": paging.page(request, shop.records(signed_in(request)))}
    )


@require_safe
@never_cache
@login_required
def show(request: HttpRequest, number: str) -> HttpResponse:
    order = shop.order_for(signed_in(request), number)
    provider, pay = PROVIDERS[order.channel], shop.how_to_pay(order)
    visit = shop.visit(request, order)
    is_payable, suits = shop.can_be_paid(order), provider.suits(order, visit)
    # A code can be scanned from any screen but the phone's own.
    is_elsewhere = not suits and (visit.on_phone or "qr" not in pay)
    context = {
        "order": order,
        "provider": provider,
        "pay": pay,
        "qr": "qr" in pay and not is_elsewhere and qr_code(pay["qr"]),
        "is_payable": is_payable,
        "on_phone": visit.on_phone,
        "needs_browser": visit.in_wechat and not provider.works_in_wechat and "url" in pay,
        "has_button": suits and ("url" in pay or WeChat().is_paid_in_app(order)),
        "is_elsewhere": is_elsewhere,
        "offer": shop.offer_like(order) if is_payable and is_elsewhere else "",
        "can_claim": orders.can_claim(order),
        "outlook": shop.outlook(order),
        "refunds": shop.returned(order),
    }
    return render(request, "wallet/order.html", context)


@require_POST
@login_required
@refused_to("order")
def note(request: HttpRequest, number: str) -> HttpResponse:
    orders.annotate(order=shop.order_for(signed_in(request), number), note=request.POST.get("payer_note", ""))
    messages.success(request, _("Saved. Staff will see it beside your order."))
    return redirect("order", number)


@require_POST
@login_required
@refused_to("order")
def cancel(request: HttpRequest, number: str) -> HttpResponse:
    orders.cancel(order=shop.order_for(signed_in(request), number))
    return redirect("order", number)


urlpatterns = [
    path("orders/", records, name="orders"),
    path("orders/<slug:number>/", show, name="order"),
    path("orders/<slug:number>/note/", note, name="note_order"),
    path("orders/<slug:number>/cancel/", cancel, name="cancel_order"),
]
