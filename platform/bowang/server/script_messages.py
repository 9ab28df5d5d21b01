"""Serve the scripts' translations: the hall's, and with `?family=` those of one family of games."""

import hashlib
from functools import cache

from django import template
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from bowang.config import translations

register = template.Library()

_CATALOGUE = JavaScriptCatalog.as_view(packages=["bowang"])
_FAMILIES = translations.script_families()
_LANGUAGES = dict(settings.LANGUAGES)


@register.simple_tag
def script_messages_url(family: str) -> str:
    """It names the language and the content, so a browser keeps the reply for ever."""
    language = translation.get_language()
    query = {"family": family, "language": language, "v": _script(language, _known(family))[1]}
    return reverse("js_messages", query=query)


@require_safe
def serve(request: HttpRequest) -> HttpResponse:
    language = asked if (asked := request.GET.get("language", "")) in _LANGUAGES else None
    script, version = _script(language or translation.get_language(), _known(request.GET.get("family", "")))
    # During an upgrade, another node may have drawn the page.
    is_named = language and request.GET.get("v") == version
    headers = {"Cache-Control": "max-age=315360000, public, immutable" if is_named else "no-cache"}
    return HttpResponse(script, content_type="text/javascript; charset=utf-8", headers=headers)


def _known(family: str) -> str:
    return family if family in _FAMILIES else ""


@cache
def _script(language: str, family: str) -> tuple[bytes, str]:
    request = HttpRequest()
    request.method = "GET"
    with translation.override(language):
        script = b"".join(_CATALOGUE(request, domain=translations.script_domain(family)))
    return script, hashlib.sha256(script).hexdigest()[:12]
