"""The views that payment providers call. A notification is trusted by its signature, not a session."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from wallet.providers.contract import Forged
from wallet.providers.registry import PROVIDERS
from wallet.providers.wechat import WeChat
from wallet.recharge import notices

LONGEST_NOTICE = 1024 * 1024
"""A Stripe dispute carries its evidence, which can pass the limit on `request.body`."""


@csrf_exempt
@require_POST
def payment_notice(request: HttpRequest, channel: str) -> HttpResponse:
    provider = PROVIDERS.get(channel)
    if not (provider and provider.is_remote):
        return _refuse(404, "No such channel.")
    body = request.read(LONGEST_NOTICE + 1)
    if len(body) > LONGEST_NOTICE:
        return _refuse(413, "Too large.")
    try:
        notices.receive(provider=provider, headers=request.headers, body=body)
    except Forged:
        return _refuse(400, "Not verified.")
    return provider.acknowledgement()


@require_safe
def domain_proof(request: HttpRequest, code: str) -> HttpResponse:
    """WeChat fetches this file before it lets the hall's domain use its sign-in."""
    wechat = WeChat()
    if not (wechat.is_set_up and code == wechat.account.domain_proof):
        raise Http404
    return HttpResponse(code, content_type="text/plain")


def _refuse(status: int, message: str) -> HttpResponse:
    """In the shape that WeChat Pay asks for. The others do not mind."""
    return JsonResponse({"code": "FAIL", "message": message}, status=status)


urlpatterns = [
    path("pay/notify/<slug:channel>/", payment_notice, name="payment_notice"),
    path("MP_verify_<slug:code>.txt", domain_proof),
]
