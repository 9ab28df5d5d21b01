"""A browser never loses its guest."""

import pytest
from django.core.cache import cache
from django.test import Client

from accounts import services
from accounts.models import User
from tests.support.callers import browser_of
from tests.support.routes import pages
from tests.support.routes.world import PASSWORD, World
from tests.test_routes import address, rolled_back


def signed_in_as(client):
    return client.get("/api/v1/me/").json().get("id")


def test_no_page_leaves_a_guest_behind_for_good(guest, drive):
    world, client, left_by = World(guest, drive), Client(), set()
    stranger, words = world.people["stranger"], world.words("stranger")
    for key, rule in pages.RULES.items():
        method, _space, route = key.partition(" ")
        if method != "POST" or "stranger" not in rule.who or route in ("account/delete/", "account/export/"):
            continue
        cache.clear()
        client.cookies.clear()
        client.cookies.load(world.cookies["stranger"])
        with rolled_back():
            client.post(address(route, words), {k: str(v).format(**words) for k, v in rule.send.items()})
            if signed_in_as(client) != stranger.pk:
                left_by.add(route)
                assert stranger.nickname in client.post("/account/sign-out/", follow=True).text, route
                client.post("/account/guest/")
                assert signed_in_as(client) == stranger.pk, route
    assert left_by >= {"account/sign-in/", "account/sign-out/", "account/recover/"}


@pytest.mark.parametrize("url", ["/account/sign-in/", "/account/recover/"])
def test_a_guest_is_told_beforehand_what_becomes_of_their_beans(guest, url):
    user = guest()
    assert f"the guest {user.nickname}, with 10,000 beans" in browser_of(user).get(url).text
    assert "the guest" not in Client().get(url).text


def test_the_guest_outlasts_a_session_that_ends_elsewhere_but_not_their_own_registering(guest):
    visitor, lin = guest(), services.sign_up(username="lin", password=PASSWORD, address="127.0.0.1")
    client = browser_of(visitor)
    client.post("/account/sign-in/", {"login": "lin", "password": PASSWORD})
    assert visitor.nickname in client.get("/account/").text
    services.set_password(user=lin, password="another password")
    client.post("/account/register/", {"username": "wang", "password": PASSWORD})
    assert User.objects.get(username="wang") == visitor
    client.post("/account/sign-out/")
    client.post("/account/guest/")
    assert signed_in_as(client) not in (visitor.pk, lin.pk, None)
