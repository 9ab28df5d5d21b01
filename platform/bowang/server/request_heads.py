"""Refuse a request whose address or media types are too long or unreadable. `bowang.asgi` puts this first.

Django parses them on the event loop and outside every middleware, and decodes with any codec that they name.
"""

import codecs
import json
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.http.multipartparser import MultiPartParserError
from django.utils.http import parse_header_parameters

LONGEST_ADDRESS = 4096
LONGEST_MEDIA_TYPES = 512
# Python also has codecs that unpack archives, take quadratic time or give no text.
_CHARSETS = ("utf-8", "utf-16", "utf-32", "ascii", "iso8859-", "cp", "gb", "big5")


class CheckingHeads:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if len(scope["path"]) + len(scope.get("query_string", b"")) > LONGEST_ADDRESS:
            await refuse(send, 414, "too_large", "That address is too long.")
        elif not _is_readable(_header(scope, b"content-type"), is_list=False):
            await refuse(send, 400, "bad_request", "The Content-Type header cannot be read.")
        elif not _is_readable(_header(scope, b"accept"), is_list=True):
            await refuse(send, 400, "bad_request", "The Accept header cannot be read.")
        else:
            await self._application(scope, receive, send)


class Request(ASGIRequest):
    def parse_file_upload(self, *args: Any) -> Any:
        """Each part of a form has a head too, and Python fails on one such as `name*=a; name*0=b`."""
        try:
            return super().parse_file_upload(*args)
        except TypeError as error:
            raise MultiPartParserError from error


async def refuse(send: Any, status: int, code: str, message: str) -> None:
    """In the API's shape, and in English, since Django has not yet chosen a language."""
    body = json.dumps({"error": {"code": code, "message": message}}).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def _header(scope: dict[str, Any], wanted: bytes) -> str:
    """Joined as Django joins a header that is sent twice."""
    return ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == wanted)


def _is_readable(header: str, *, is_list: bool) -> bool:
    if len(header) > LONGEST_MEDIA_TYPES:
        return False
    # Only a charset or an encoded parameter, such as `charset*`, can go wrong.
    suspect = [each for each in (header.split(",") if is_list else [header]) if _names_a_codec(each)]
    try:
        return all(_is_harmless(parse_header_parameters(each)[1].get("charset", "")) for each in suspect)
    except (ValueError, TypeError):
        return False


def _names_a_codec(media_type: str) -> bool:
    parameters = media_type.partition(";")[2]
    return "*" in parameters or "charset" in parameters.lower()


def _is_harmless(charset: str) -> bool:
    try:
        return codecs.lookup(charset).name.startswith(_CHARSETS)
    except LookupError:
        return True  # Django reads it as UTF-8.
