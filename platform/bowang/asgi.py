"""The ASGI application: pages and the API over HTTP, and tables over WebSocket."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bowang.settings")
_http = get_asgi_application()

from bowang.server import (  # noqa: E402 - models need Django set up
    finishing,
    monitoring,
    proxies,
    request_heads,
    request_turns,
    socket_routes,
)

_http.request_class = request_heads.Request
_sockets: Any = monitoring.CountingSockets(URLRouter(socket_routes.urlpatterns))
_pages = request_heads.CheckingHeads(request_turns.TakingTurns(finishing.FinishingPosts(_http)))
application: Any = ProtocolTypeRouter({"http": _pages, "websocket": _sockets})
if settings.BOWANG_TLS_PROXIES:
    application = proxies.BehindProxies(application, settings.BOWANG_TLS_PROXIES)
