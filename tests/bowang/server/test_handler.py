"""Requests reuse threads, but never share one."""

import asyncio
import threading

import httpx
import pytest
from django.http import HttpResponse
from django.urls import path
from django.utils import translation

from bowang.server.handler import Handler

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

entered, released = threading.Event(), threading.Event()


def who(request):
    if "wait" in request.GET:
        entered.set()
        released.wait(20)
    return HttpResponse(f"{threading.get_ident()} {translation.get_language()}")


urlpatterns = [path("", who)]


@pytest.fixture
async def ask():
    entered.clear()
    released.clear()
    async with httpx.AsyncClient(transport=httpx.ASGITransport(Handler())) as client:

        async def ask(query="", **headers):
            return (await client.get(f"http://hall/?{query}", headers=headers)).text.split()

        yield ask
    released.set()


async def test_the_next_request_has_the_same_thread_and_its_own_language(ask):
    thread, language = await ask(**{"Accept-Language": "zh-CN"})
    assert language == "zh-hans"
    assert await ask() == [thread, "en"]


@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_nobody_waits_for_a_thread_that_is_still_in_its_view(ask, is_cancelled):
    thread, _language = await ask()
    slow = asyncio.create_task(ask("wait"))
    await asyncio.to_thread(entered.wait)
    if is_cancelled:
        slow.cancel()
        await asyncio.wait([slow])
    assert (await ask())[0] != thread
    released.set()
    await asyncio.wait([slow])
