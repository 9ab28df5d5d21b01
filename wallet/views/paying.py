"""The views behind the Pay button. It is a link, since the hall's forms may not lead to another site."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.sessions import signed_in
from wallet.models import Order
from wallet.providers import wechat_sign_in
from wallet.providers.wechat import WeChat
from wallet.recharge import paying, shop
from wallet.views.orders import refused_to

_LONGEST_CODE = 128
_APP_FRAMES = "weixin: weixinping: weixinpreinject:"
"""WeChat's app talks to a page through hidden frames at these addresses."""


@require_safe
@never_cache
@login_required
@refused_to("order")
def pay(request: HttpRequest, number: str) -> HttpResponse:
    order = shop.order_for(signed_in(request), number)
    visit, wechat = shop.visit(request, order), WeChat()
    if wechat.is_paid_in_app(order) and wechat.suits(order, visit) and shop.can_be_paid(order):
        return _in_wechat(request, order)
    if not (url := paying.link(order, visit)):
        return redirect("order", number)
    # WeChat Pay refuses a visitor who does not say which site they come from.
    return HttpResponseRedirect(url, headers={"Referrer-Policy": "origin"})


def _in_wechat(request: HttpRequest, order: Order) -> HttpResponse:
    state = salted_hmac(__name__, f"{order} {request.session.session_key}", algorithm="sha256").hexdigest()
    if "state" not in request.GET:
        back = request.build_absolute_uri(request.path)
        return HttpResponseRedirect(wechat_sign_in.page(WeChat().account, back=back, state=state))
    code = request.GET.get("code", "")
    try:
        if not (0 < len(code) <= _LONGEST_CODE and constant_time_compare(request.GET["state"], state)):
            raise wechat_sign_in.Spent
        asked = paying.in_app(order, code)
    except wechat_sign_in.Spent:
        messages.info(request, _("If you have not paid yet, tap the button to pay again."))
        asked = None
    if not asked:
        return redirect("order", order.number)
    page = render(request, "wallet/paying.html", {"order": order, "asked": asked})
    page.frame_sources = _APP_FRAMES  # type: ignore[attr-defined]
    return page


urlpatterns = [path("orders/<slug:number>/pay/", pay, name="pay_order")]
