"""The ASGI application: pages and the API over HTTP, and tables over WebSocket."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bowang.settings")
django.setup(set_prefix=False)

from bowang.server import (  # noqa: E402 - models need Django set up
    finishing,
    handler,
    monitoring,
    proxies,
    request_heads,
    request_turns,
    socket_routes,
)

_sockets: Any = monitoring.CountingSockets(URLRouter(socket_routes.urlpatterns))
_pages = request_heads.CheckingHeads(request_turns.TakingTurns(finishing.FinishingPosts(handler.Handler())))
application: Any = ProtocolTypeRouter({"http": _pages, "websocket": _sockets})
if settings.BOWANG_TLS_PROXIES:
    application = proxies.BehindProxies(application, settings.BOWANG_TLS_PROXIES)
else:
    application = proxies.BehindTunnel(application)
