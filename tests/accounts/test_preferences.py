import json
import re
from pathlib import Path

import pytest
from asgiref.sync import async_to_sync
from django.contrib.staticfiles import finders
from django.test import Client

from accounts import deletion, preferences
from accounts.models import User
from games.tables.storage import store
from tests.support.callers import Caller, browser_of

ROUTE = "me/preferences/"

pytestmark = pytest.mark.usefixtures("database", "clock", "broker")


@async_to_sync
async def _streamed(response):
    return json.loads(b"".join([chunk async for chunk in response.streaming_content]))


def test_a_guests_choices_are_in_every_browsers_pages_and_the_export_until_the_account_goes(guest):
    user, chosen = guest(), {"felt": "plum", "large_print": True, "voice": False}
    assert Caller(user)("patch", ROUTE, **chosen) == preferences.DEFAULTS | chosen
    for path in ("/", "/games/gomoku/rules/", "/account/"):
        assert 'data-felt="plum" data-backs="classic" data-print="large"' in browser_of(user).get(path).text
    for other in (Client(), browser_of(guest())):
        assert 'data-felt="jade" data-backs="classic" data-print="usual"' in other.get("/").text
    exported = _streamed(Caller(user).client.get("/api/v1/me/export/"))
    assert exported["preferences"] == preferences.DEFAULTS | chosen
    deletion.erase(user)
    assert User.objects.get(pk=user.pk).preferences == {}


def test_two_requests_that_cross_keep_each_others_switches(guest):
    user = guest()
    read_earlier = User.objects.get(pk=user.pk)
    preferences.change(user=user, changes={"voice": False})
    preferences.change(user=read_earlier, changes={"backs": "amber"})
    assert User.objects.get(pk=user.pk).preferences == {"voice": False, "backs": "amber"}


@pytest.mark.parametrize("bad", [{"felt": '"><b>'}, {"voice": "loud"}, {"backs": None}, {"vioce": False}])
def test_a_bad_setting_is_refused_and_changes_nothing(guest, bad):
    caller = Caller(guest())
    assert caller.refused("patch", ROUTE, effects=False, **bad) == (400, "invalid")
    assert caller("get", ROUTE) == preferences.DEFAULTS


def test_a_slower_pace_reaches_the_next_practice_table_and_no_room(guest):
    caller = Caller(guest())
    earlier = caller("post", "practice/", game="niuniu")["table"]
    caller("patch", ROUTE, slow_practice=True)
    usual = store.load(earlier)
    slow = store.load(caller("post", "practice/", game="niuniu")["table"])
    room = store.load(caller("post", "rooms/", game="niuniu")["table"])
    paces = [(table.terms.slow, table.terms.turn_seconds) for table in (usual, slow, room)]
    assert paces == [(False, None), (True, 90), (False, None)]


def _luminance(rgb):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def _colour(sheet, pattern):
    text = Path(finders.find(f"css/{sheet}.css")).read_text(encoding="utf-8")
    return bytes.fromhex(re.search(pattern + r": #(\w{6});", text)[1])


@pytest.mark.parametrize("felt", preferences.Felt.values)
def test_text_keeps_its_contrast_on_every_felt(felt):
    """axe cannot judge text on a gradient."""
    ground = _luminance(_colour("looks", rf'data-felt="{felt}"] {{\s+--felt'))
    for ink in ("--ivory", "--mist", "--gold"):
        assert (_luminance(_colour("base", ink)) + 0.05) / (ground + 0.05) >= 4.5, ink
