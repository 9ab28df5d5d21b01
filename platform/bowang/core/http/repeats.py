"""Middleware that carries out a POST once, however often it is sent, and gives each repeat the first reply.

A form needs nothing of its own: Django masks the CSRF token afresh for every page, so the same token and the
same fields are the same form sent again. A script names its request with an `Idempotency-Key` header.
"""

import hashlib
import json
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from http.cookies import SimpleCookie
from typing import Any, NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import RequestDataTooBig
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.utils.crypto import salted_hmac
from redis import RedisError

from bowang.core import clock, outages, sealing
from bowang.core.errors import Refusal
from bowang.core.http import error_responses
from bowang.core.http.addresses import client_address
from bowang.core.limits import Limit
from bowang.core.models import Receipt

KEPT_FOR = timedelta(days=1)
_RECEIPTS = Limit("receipts", most=120, seconds=60)
_LONGEST_REQUEST_SECONDS = 60
_PATIENCE_SECONDS = 30
_POLL_SECONDS = 0.05


class Sending(NamedTuple):
    """`name` is stored. `key` opens the receipt, and only the request itself can give it again."""

    name: str
    key: str
    is_form: bool


class AnswerRepeats:
    """Outside the sessions and messages, whose cookies are part of the reply."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: Any) -> HttpResponseBase:
        request.sending = request.first_reply = None
        try:
            response = self.get_response(request)
            if request.first_reply:
                _repeat_cookies(request, request.first_reply, response)
            elif request.sending:
                # The work is done, so its reply goes out even if it cannot be kept.
                with suppress(Refusal, *outages.ERRORS):
                    _keep(request, request.sending, response)
            return response
        finally:
            if request.sending:
                with suppress(RedisError):
                    cache.delete(_turn(request.sending))

    def process_view(self, request: Any, view: object, *arguments: Any) -> HttpResponse | None:
        """Before the CSRF check, which a form that has just signed somebody in would fail."""
        if request.method != "POST" or not (sending := _identify(request, view)):
            return None
        if not _wait_for_turn(sending):
            return error_responses.reply(request, outages.busy())
        request.sending = sending
        receipt = Receipt.objects.filter(name=sending.name, at__gt=clock.now() - KEPT_FOR).first()
        if not receipt or not (reply := sealing.unseal(receipt.sealed, key=sending.key)):
            return None
        request.first_reply = reply
        if sending.is_form:
            return HttpResponseRedirect(reply["headers"]["Location"], status=reply["status"])
        return HttpResponse(reply["text"], status=reply["status"], headers=reply["headers"])


def _identify(request: HttpRequest, view: object) -> Sending | None:
    # Django's form parser would consume the body that these views read for themselves.
    reads_own_body = getattr(view, "csrf_exempt", False)
    caller = request.headers.get("Authorization") or request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    # A stranger's key is not honoured, as another stranger might choose the same one.
    if caller and (chosen := request.headers.get("Idempotency-Key")):
        with suppress(RequestDataTooBig):
            sent = request.body.hex() if reads_own_body else _fields(request)
            return _sending([request.get_full_path(), caller, chosen, sent], is_form=False)
    elif not reads_own_body and len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH:
        return _sending([request.get_full_path(), _fields(request)], is_form=True)
    return None


def _fields(request: HttpRequest) -> list[object]:
    """Not the body, since a multipart form has another boundary each time."""
    fields: list[object] = list(request.POST.lists())
    for name in request.FILES:
        for upload in request.FILES.getlist(name):
            digest = hashlib.sha256()
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
            fields.append([name, digest.hexdigest()])
    return fields


def _sending(parts: list[object], *, is_form: bool) -> Sending:
    key = json.dumps(parts)
    return Sending(salted_hmac("receipt", key, algorithm="sha256").hexdigest(), key, is_form)


def _turn(sending: Sending) -> str:
    return f"sending:{sending.name}"


def _wait_for_turn(sending: Sending) -> bool:
    """The second click of a double click arrives while the first is being carried out."""
    try:
        for _attempt in range(round(_PATIENCE_SECONDS / _POLL_SECONDS)):
            if cache.add(_turn(sending), True, _LONGEST_REQUEST_SECONDS):
                return True
            time.sleep(_POLL_SECONDS)
    except RedisError:
        # The hall goes on without Redis, and receipts still answer every later repeat.
        return True
    return False


def _keep(request: HttpRequest, sending: Sending, response: HttpResponseBase) -> None:
    """A form that works is answered with a redirect. Any other reply to one changed nothing."""
    worked = response.status_code // 100 == (3 if sending.is_form else 2)
    if not worked or not isinstance(response, HttpResponse):
        return
    _RECEIPTS.spend(request.user.pk or client_address(request))
    reply = {
        "status": response.status_code,
        "text": response.text,
        "headers": {name: response[name] for name in ("Content-Type", "Location") if name in response},
        "cookies": {name: [each.value, dict(each)] for name, each in response.cookies.items()},
        "browser": _browser(request),
    }
    now = clock.now()
    with transaction.atomic():
        Receipt.objects.filter(at__lte=now - KEPT_FOR).delete()
        receipt = Receipt(name=sending.name, at=now, sealed=sealing.seal(reply, key=sending.key))
        Receipt.objects.bulk_create([receipt], ignore_conflicts=True)


def _repeat_cookies(request: HttpRequest, reply: dict[str, Any], response: HttpResponseBase) -> None:
    """Only for a browser that is still as it was: not one that has moved on, nor another site's victim."""
    response.cookies = SimpleCookie()
    if reply["browser"] == _browser(request):
        for name, (value, attributes) in reply["cookies"].items():
            response.cookies[name] = value
            response.cookies[name].update(attributes)


def _browser(request: HttpRequest) -> list[str | None]:
    return [request.COOKIES.get(name) for name in (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)]
