"""The template tags for links that people hand out and for their previews, and the middleware for WeChat."""

from functools import lru_cache
from urllib.parse import unquote, urlsplit

from django import template
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from bowang.core import text
from bowang.core.http.addresses import is_local, qr_code, shareable_url

register = template.Library()

# Set by static/sharing/link.js to a path, a space and a title.
_COOKIE = "sharing"
# Square and opaque, as chat apps crop a preview's picture and draw no SVG.
_PICTURE = "art/icon-maskable.png"
# Drawing one costs as much as the rest of a page.
_remembered_qr_code = lru_cache(maxsize=256)(qr_code)


@register.inclusion_tag("sharing/link.html", takes_context=True)
def share_link(
    context: template.Context, path: str, *title: object, qr: bool = False, secret: bool = False
) -> dict[str, object]:
    """A link with Copy and Share. A `secret` one is for its owner alone, and has no Share."""
    link = shareable_url(context["request"], path)
    picture = qr and (qr_code if secret else _remembered_qr_code)(link)
    only_here = is_local(urlsplit(link).netloc)
    return {"link": link, "title": _joined(title), "qr": picture, "secret": secret, "is_local": only_here}


@register.inclusion_tag("sharing/preview.html", takes_context=True)
def preview(context: template.Context, *title: object, description: str = "") -> dict[str, object]:
    """For a page's `preview` block. Without one, a page previews as the hall and says nothing of itself."""
    picture = shareable_url(context["request"], static(_PICTURE))
    return {"title": _joined(title), "description": description, "picture": picture}


class ShareFromWeChat(MiddlewareMixin):
    """Answers a link's address, once, with a page that points whoever tapped Share to WeChat's menu.

    That menu sends the address and title that the page was loaded with. The link's own page will not do:
    an invitation leads its host straight back to the table.
    """

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        path, _space, title = unquote(request.COOKIES.get(_COOKIE, "")).partition(" ")
        if request.method != "GET" or path != request.path:
            return None
        response = render(request, "sharing/wechat.html", {"title": text.one_line(title)})
        response.delete_cookie(_COOKIE)
        add_never_cache_headers(response)
        return response


def _joined(parts: tuple[object, ...]) -> str:
    return " · ".join(str(part) for part in parts if part)
