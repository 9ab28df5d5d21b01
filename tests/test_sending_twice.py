"""Every POST route answers a repeat as it answered the first, and does nothing more."""

import json
from copy import deepcopy

import pytest
from django.core.cache import cache
from django.test import Client

from accounts import friends
from accounts.models import DirectMessage, User
from bowang.core.models import Receipt
from tests.support.callers import Caller, browser_of
from tests.support.forms import OpenForm
from tests.support.friends import make_friends
from tests.support.races import at_once
from tests.support.routes.rules import SIGNED_IN
from tests.support.routes.world import PASSWORD, World
from tests.test_routes import RULES, address, contents, rolled_back

# Scripts fetch these, so the browser has no POST to reload.
FETCHED = ("api/", "judge/", "butler/")
DOWNLOADS = {"account/export/"}


def test_every_post_is_harmless_when_its_reply_is_lost_and_it_is_sent_again(guest, drive, settings):
    settings.BOWANG_PACE = 0
    world, client, tried = World(guest, drive), Client(), 0
    for key, rule in RULES.items():
        method, _space, route = key.partition(" ")
        who = next((each for each in ("owner", "stranger", "blocked") if each in rule.who & SIGNED_IN), None)
        if method != "POST" or not who or route in DOWNLOADS:
            continue
        cache.clear()
        with rolled_back():
            if rule.prepare:
                rule.prepare(world, world.people[who])
            first = send(client, world, who, route, rule)
            cookies, after_first = first.cookies.output(), contents()
            second = send(client, world, who, route, rule)
            assert first.status_code // 100 == (2 if route.startswith(FETCHED) else 3), route
            assert contents() == after_first, route
        assert (second.status_code, second.content) == (first.status_code, first.content), route
        assert (second.get("Location"), second.cookies.output()) == (first.get("Location"), cookies), route
        tried += 1
    assert tried > 50


def send(client, world, who, route, rule):
    words, headers = world.words(who), {"Idempotency-Key": "one"}
    data = {key: each.format(**words) if isinstance(each, str) else each for key, each in rule.send.items()}
    data.update({"context": world.facts.setdefault("sealed", data["context"])} if "context" in data else {})
    client.cookies.clear()
    if route.startswith(("api/", "judge/")):
        headers["Authorization"] = f"Bearer {world.tokens[who]}"
        return client.post(address(route, words), json.dumps(data), "application/json", headers=headers)
    client.cookies.load(world.cookies[who])
    if route.startswith(FETCHED):
        return client.post(address(route, words), data, headers=headers)
    return client.post(address(route, words), data | {"csrfmiddlewaretoken": "t" * 64})


@pytest.mark.usefixtures("database")
class TestRegistering:
    NEW = {"username": "lin", "password": PASSWORD}

    def form(self):
        return OpenForm(Client(enforce_csrf_checks=True), "/account/register/")

    def test_two_clicks_at_once_make_one_account_and_both_lead_to_its_code(self):
        form = self.form()
        twin = OpenForm(Client(enforce_csrf_checks=True), reply=form.page)
        twin.client.cookies = deepcopy(form.client.cookies)
        replies = at_once(*(lambda each=each: each.send(follow=True, **self.NEW) for each in (form, twin)))
        assert replies[0].context["secret"] == replies[1].context["secret"]
        assert User.objects.count() == 1

    def test_a_repeat_after_signing_in_is_no_stale_form(self):
        form = self.form()
        first, second = (form.send(follow=True, **self.NEW) for _click in range(2))
        assert first.context["secret"] == second.context["secret"]

    def test_another_browser_that_is_made_to_send_it_is_not_signed_in(self):
        form, victim = self.form(), Client(enforce_csrf_checks=True)
        form.send(**self.NEW)
        session = form.client.cookies["sessionid"].value
        assert not OpenForm(victim, reply=form.page).send(**self.NEW).cookies
        assert not any(secret in str(list(Receipt.objects.values())) for secret in (session, PASSWORD))

    def test_a_refused_form_can_be_corrected(self):
        form = self.form()
        assert form.send(username="lin", password="short").context["form"].errors
        assert form.send(**self.NEW).status_code == 302


def test_a_key_belongs_to_one_caller_one_request_and_one_day(guest, clock):
    lin, wang = guest(), guest()
    make_friends(lin, wang)
    callers = {lin: Caller(lin).client, wang: browser_of(wang)}

    def write(sender, to, text, **headers):
        url = f"/api/v1/friends/{to.pk}/messages/"
        return callers[sender].post(url, {"text": text}, "application/json", headers=headers)

    key = {"Idempotency-Key": "1"}
    assert write(lin, wang, "hi", **key).json() == write(lin, wang, "hi", **key).json()
    write(lin, wang, "there", **key), write(wang, lin, "hi", **key)
    write(lin, wang, "hi"), write(lin, wang, "hi", **{"Idempotency-Key": "2"})
    assert DirectMessage.objects.count() == 5
    clock.advance(86400)
    write(lin, wang, "hi", **key)
    assert (DirectMessage.objects.count(), Receipt.objects.count()) == (6, 1)
    friends.block(user=wang, other=lin)
    assert write(lin, wang, "refused", **key).status_code >= 400
    assert Receipt.objects.count() == 1


def test_strangers_who_choose_the_same_key_get_different_guests(database):
    replies = [Client().post("/api/v1/guests/", headers={"Idempotency-Key": "1"}) for _each in range(2)]
    assert replies[0].json()["token"] != replies[1].json()["token"]
