"""Answer the back-office's address check, which an admin's browser sends by the way that members come."""

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from bowang.core.http import public_address

# The page that asks is often at another of the hall's addresses. No cookie comes with it.
_ANY_PAGE = {"Access-Control-Allow-Origin": "*"}


@require_safe
@never_cache
def arrival(request: HttpRequest) -> HttpResponse:
    """How this request looked when it reached the hall."""
    if not public_address.is_our_ticket(request.GET.get("ticket", "")):
        return JsonResponse({"hall": "another"}, status=404, headers=_ANY_PAGE)
    seen = {
        "hall": "this",
        "host": request.get_host(),
        "address": request.META.get("REMOTE_ADDR", ""),
        "is_secure": request.is_secure(),
        "names_visitor": "X-Forwarded-For" in request.headers,
        "names_https": request.headers.get("X-Forwarded-Proto", "").endswith("https"),
    }
    return JsonResponse(seen, headers=_ANY_PAGE)


class CheckSocket(AsyncWebsocketConsumer):
    """Sends one frame and closes. Its whole query string is the ticket."""

    async def connect(self) -> None:
        if await sync_to_async(public_address.is_our_ticket)(self.scope["query_string"].decode("latin-1")):
            await self.accept()
            await self.send("{}")
        await self.close()


urlpatterns = [path("address-check/", arrival)]
