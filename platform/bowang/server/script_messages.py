"""Serve the scripts' translations: the hall's, and with `?family=` those of one family of games."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.views.i18n import JavaScriptCatalog

from bowang.config import translations

_CATALOGUE = JavaScriptCatalog.as_view(packages=["bowang"])
_FAMILIES = translations.script_families()


def serve(request: HttpRequest) -> HttpResponseBase:
    family = request.GET.get("family", "")
    return _CATALOGUE(request, domain=translations.script_domain(family if family in _FAMILIES else ""))
