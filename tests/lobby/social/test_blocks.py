"""A blocked player cannot tell."""

import re

import pytest
from django.urls import get_resolver

from accounts import friends
from accounts.models import Block
from bowang.core.realtime import push
from games.tables.engine.changes import HandOver
from games.tables.storage import editing
from lobby.ratings.models import Standing
from lobby.social import personal_data
from tests.support.callers import Caller, browser_of
from tests.support.routes.world import World
from tests.test_routes import RULES, Walker, rolled_back, routes

# What is drawn by chance, or by the real clock.
_FRESH = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|\w{32,}|BW\w{18}|\d{4}-\d\d-\d\dT[\d:.+Z]+")


@pytest.fixture
def world(guest, drive, settings):
    settings.BOWANG_PACE = 0
    return World(guest, drive)


def answer(walker, key):
    method, route = key.split(" ")
    with rolled_back():
        visit = walker.visit(route, method, RULES[key].send, "blocked")
    names = [name for name in ("owner", "room_name", "table") if walker.world.facts[name] in visit.text]
    # Other replies to a write hold what it has just made up, such as a code.
    text = visit.text if method == "GET" or visit.reply.status_code >= 400 else ""
    notices = [str(each) for each in getattr(visit.reply.wsgi_request, "_messages", ())]
    # PostgreSQL does not take back a new club's or event's number with the transaction.
    is_new = key.startswith(
        ("POST bots/", "POST clubs/new/", "POST tournaments/new/", "POST tournaments/quick/")
    )
    location = re.sub(r"\d+", "", visit.location) if is_new else visit.location
    return visit.reply.status_code, _FRESH.sub("", location), _FRESH.sub("", text), names, notices


def test_every_route_answers_a_blocked_player_as_it_would_with_no_block(world):
    Standing.objects.update(grade=Standing.Grade.PROVISIONAL, rated_hands=1)
    editing.edit(world.facts["table"], lambda table: [HandOver(2)])
    walker, known = Walker(world), set(routes(get_resolver().url_patterns))
    keys = [key for key, rule in RULES.items() if key.split(" ")[1] in known and rule.in_transaction]
    keys.remove("GET api/v1/schema/")
    blocked = {key: answer(walker, key) for key in keys}
    Block.objects.all().delete()
    assert len(keys) > 140
    for key in keys:
        assert answer(walker, key) == blocked[key], key


def test_the_blockers_own_room_looks_like_one_that_has_closed(world):
    walker = Walker(world)
    keys = [key for key in RULES if re.search(r"[<:]code>/", key) or key == "POST join/"]
    blocked = [answer(walker, key) for key in keys]
    world.facts["code"] = "999999"
    assert [answer(walker, key) for key in keys] == blocked
    assert len(keys) == 6


def test_a_blocked_players_request_stands_for_them_and_never_reaches_the_blocker(guest, monkeypatch):
    blocker, blocked, told = guest(), guest(), []
    friends.block(user=blocker, other=blocked)
    monkeypatch.setattr(push, "publish", lambda topic, message: told.append(topic))
    assert Caller(blocked)("put", f"friends/{blocker.pk}/") == {"relation": "asked"}
    assert len(Caller(blocked)("get", "friends/requests/")["results"]) == 1
    assert set(told) == {push.user_topic(blocked.pk)}
    assert (
        Caller(blocker)("get", "friends/requests/")["results"]
        == personal_data.export(blocker)["friends"]
        == []
    )
    assert f"asking-{blocked.pk}" not in browser_of(blocker).get("/friends/").text
    assert Caller(blocker).refused("put", f"friends/{blocked.pk}/") == (409, "blocked")
    friends.unblock(user=blocker, other=blocked)
    assert friends.relation(blocker, blocked) == "asking"
