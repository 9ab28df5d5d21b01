"""Where providers send their notifications. A signature stands in for a session."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from wallet.providers.contract import Forged
from wallet.providers.registry import PROVIDERS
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


def _refuse(status: int, message: str) -> HttpResponse:
    """In the shape that WeChat Pay asks for. The others do not mind."""
    return JsonResponse({"code": "FAIL", "message": message}, status=status)


urlpatterns = [path("pay/notify/<slug:channel>/", payment_notice, name="payment_notice")]
