"""Template tags that draw a part of a page once and remember it. Every template has them."""

import secrets
from collections import OrderedDict
from functools import lru_cache
from threading import Lock
from typing import Any

import orjson
from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from lucide.templatetags import lucide as icons

register = template.Library()

MOST_KEPT = 1000
_TOKEN = secrets.token_hex(16)
"""Stands for the CSRF token in what is kept."""
_kept: OrderedDict[bytes, str] = OrderedDict()
_lock = Lock()


@register.simple_tag(takes_context=True)
def include_cached(context: template.Context, template_name: str, **values: Any) -> SafeString:
    """Like `{% include ... with ... only %}`, for plain data: text, numbers, lists, dicts and dataclasses.

    The template sees nothing but these values, and they are the whole key, with the language. So it cannot
    show what is out of date or somebody else's, and nothing needs to be invalidated.
    """
    key = orjson.dumps([template_name, get_language(), static(""), values])
    if (html := _kept.get(key)) is None:
        html = render_to_string(template_name, values | {"csrf_token": _TOKEN})
    with _lock:
        _kept[key] = html
        _kept.move_to_end(key)
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return SafeString(html.replace(_TOKEN, escape(context["csrf_token"])) if _TOKEN in html else html)


@register.simple_tag
@lru_cache(maxsize=MOST_KEPT)
def lucide(name: str, **attributes: Any) -> str:
    """The library's tag copies and serialises an XML tree for each icon."""
    return icons.lucide(name, **attributes)
