"""Views for installing the hall on a phone: the manifest, service worker, offline page and asset links."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from bowang.core.models import Policy
from bowang.server.static_files import collecting

_FELT = "#0b382f"
_ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]
_SCREENSHOT_SIZE = "390x844"
"""scripts/take_screenshots.py makes them. A browser fetches them only for its dialog about installing."""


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
            "categories": ["games"],
            "shortcuts": _shortcuts(),
            "screenshots": _screenshots(),
        }
    return JsonResponse(described, content_type="application/manifest+json")


def _shortcuts() -> list[dict[str, object]]:
    """What a long press on the icon offers. Android shows three."""
    icons = [{"src": static("art/icon-192.png"), "sizes": "192x192", "type": "image/png"}]
    pages = [
        (_("Join a room"), reverse("lobby", query={"open": "join-room"})),
        (_("Daily puzzle"), reverse("daily_puzzle")),
        (_("Friends"), reverse("friends")),
    ]
    return [{"name": name, "url": url, "icons": icons} for name, url in pages]


def _screenshots() -> list[dict[str, str]]:
    labels = {"lobby": _("The lobby"), "doudizhu": _("A card table"), "xiangqi": _("A board game")}
    return [
        {
            "src": static(f"install/screenshots/{name}.webp"),
            "sizes": _SCREENSHOT_SIZE,
            "type": "image/webp",
            "form_factor": "narrow",
            "label": label,
        }
        for name, label in labels.items()
    ]


@require_safe
def asset_links(request: HttpRequest) -> HttpResponse:
    """Tells Android which package may show the hall with no address bar."""
    policy = Policy.current()
    if not (policy.android_package and policy.android_fingerprints):
        raise Http404
    target = {
        "namespace": "android_app",
        "package_name": policy.android_package,
        "sha256_cert_fingerprints": policy.android_fingerprints.split(),
    }
    statement = {"relation": ["delegate_permission/common.handle_all_urls"], "target": target}
    return JsonResponse([statement], safe=False)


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
    path(".well-known/assetlinks.json", asset_links),
    path("offline/", offline),
]
