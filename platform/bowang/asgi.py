"""The ASGI application: pages and the API over HTTP, and tables over WebSocket."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bowang.settings")
_http = get_asgi_application()

from bowang import sockets  # noqa: E402 - models load only once Django is set up

application = ProtocolTypeRouter({"http": _http, "websocket": URLRouter(sockets.urlpatterns)})
