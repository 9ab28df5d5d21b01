"""The ASGI application: pages and the API over HTTP, and tables over WebSocket."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bowang.settings")
_http = get_asgi_application()

from bowang import assets, finishing, heads, monitoring, proxies, sockets, turns  # noqa: E402 - models need Django set up

_http.request_class = heads.Request
_sockets: Any = monitoring.CountingSockets(URLRouter(sockets.urlpatterns))
_pages = heads.CheckingHeads(assets.RememberingAssets(turns.TakingTurns(finishing.FinishingPosts(_http))))
application: Any = ProtocolTypeRouter({"http": _pages, "websocket": _sockets})
if settings.BOWANG_TLS_PROXIES:
    application = proxies.BehindProxies(application, settings.BOWANG_TLS_PROXIES)
