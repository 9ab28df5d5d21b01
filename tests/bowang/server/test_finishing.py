import asyncio

import pytest
from django.contrib.sessions.models import Session

from bowang.asgi import application
from bowang.core.db.database import in_thread
from bowang.core.models import Receipt


@pytest.mark.usefixtures("database")
async def test_a_post_whose_client_hangs_up_keeps_its_session_and_its_receipt():
    headers = [
        (b"host", b"testserver"),
        (b"cookie", b"csrftoken=" + b"a" * 32),
        (b"content-type", b"application/x-www-form-urlencoded"),
    ]
    scope = {
        "type": "http",
        "method": "POST",
        "path": "/account/guest/",
        "headers": headers,
        "query_string": b"",
    }
    arriving, sent = asyncio.Queue(), asyncio.Queue()
    arriving.put_nowait({"type": "http.request", "body": b"csrfmiddlewaretoken=" + b"a" * 64})
    arriving.put_nowait({"type": "http.disconnect"})
    await application(scope, arriving.get, sent.put)
    assert await in_thread(lambda: (Session.objects.count(), Receipt.objects.count())) == (1, 1)
