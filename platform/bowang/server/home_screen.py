"""Views for installing the hall on a phone: the manifest, the service worker and the offline page."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from bowang.server.static_files import collecting

_FELT = "#0b382f"
_ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    with translation.override(_language(request)):
        described = {
            "id": "/",
            "name": _("Bowang"),
            "short_name": _("Bowang"),
            "description": _("Cards and mahjong with friends, for play-money beans."),
            "lang": translation.get_language(),
            "start_url": "/",
            "scope": "/",
            "display": "standalone",
            "background_color": _FELT,
            "theme_color": _FELT,
            "icons": [
                {
                    "src": static(f"art/{name}.png"),
                    "sizes": f"{size}x{size}",
                    "type": "image/png",
                    "purpose": use,
                }
                for name, size, use in _ICONS
            ],
        }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker looks after only the paths below its own, so this static file is served at the root."""
    script = Path(str(finders.find("install/service-worker.js")))
    # A browser installs the worker again, and so renews its offline page, only if its text has changed.
    text = f"{script.read_text(encoding='utf-8')}// {collecting.version()}\n"
    return HttpResponse(text, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Rendered without the request: the browser keeps it, whoever signs in next."""
    with translation.override(_language(request)):
        return HttpResponse(render_to_string("offline.html"))


def _language(request: HttpRequest) -> str | None:
    """From the address, as a browser sends no cookie for a manifest."""
    asked = request.GET.get("language", "")
    return asked if asked in dict(settings.LANGUAGES) else translation.get_language()


urlpatterns = [
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker),
    path("offline/", offline),
]
