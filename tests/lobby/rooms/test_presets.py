"""A player's own presets, through the pages and the API."""

import pytest

from games.registry import GAMES
from games.tables import access, offering
from lobby.privacy import services as privacy
from lobby.rooms import presets
from lobby.rooms.models import RoomPreset
from tests.support.callers import browser_of

API = "/api/v1/room-presets/"


@pytest.fixture
def player(guest):
    return guest()


@pytest.fixture
def browser(player):
    return browser_of(player)


def save(browser, **fields):
    return browser.post(API, {"name": "周三", "game": "guandan"} | fields, "application/json")


def test_opening_a_room_saves_a_preset_that_fills_the_page_in_next_time(player, browser):
    sent = {"preset_name": " 周三 ", "levels": "6", "counter": "no", "password": "plum"}
    for minutes in ("30", "90"):
        browser.post(
            "/games/guandan/room/",
            sent | {"end": "minutes", "minutes": minutes, "leave": access.table_id_of(player) or ""},
        )
    [preset] = presets.of(player)
    assert "plum" not in str(preset.settings)
    page = browser.get(f"/games/guandan/room/?preset={preset.pk}").text
    for shown in ('name="levels" value="6" checked', 'value="90" checked', 'name="name" value="周三"'):
        assert shown in page
    assert "周三" not in browser.get(f"/games/doudizhu/room/?preset={preset.pk}").text


def test_another_players_preset_fills_nothing_in(browser, guest):
    preset = save(browser).json()["id"]
    assert "周三" not in browser_of(guest()).get(f"/games/guandan/room/?preset={preset}").text


def test_a_preset_from_the_api_opens_a_room_as_it_is(player, browser):
    save(browser, hands=7, hints=False, options={"levels": "T"})
    [saved] = browser.get(API).json()["results"]
    assert browser.post("/api/v1/rooms/", saved, "application/json").status_code == 201
    terms = access.table_of(player).terms
    assert (terms.name, terms.hands, terms.hints, terms.options["levels"]) == ("周三", 7, False, "T")


def test_renaming_keeps_the_settings_and_no_two_for_one_game_share_a_name(player, browser):
    first, _second = save(browser, hands=7).json(), save(browser, name="周五")
    assert save(browser).json()["error"]["code"] == "name_taken"
    assert save(browser, game="doudizhu").status_code == 201
    assert "already have a preset" in browser.post(f"/room-presets/{first['id']}/", {"name": "周五"}).text
    assert "give it a name" in browser.post(f"/room-presets/{first['id']}/", {"name": "\u200b"}).text
    browser.post(f"/room-presets/{first['id']}/", {"name": "周六"})
    assert first | {"name": "周六"} in browser.get(API).json()["results"]


def test_at_the_limit_the_page_says_so_and_opens_no_room(player, browser, monkeypatch):
    monkeypatch.setattr(presets, "MOST", 1)
    save(browser)
    assert save(browser, name="More").json()["error"]["code"] == "too_many_presets"
    page = browser.post("/games/guandan/room/", {"preset_name": "More", "levels": "6"}).text
    assert "Delete one first" in page
    assert 'name="levels" value="6" checked' in page
    assert access.table_of(player) is None


def test_a_preset_outlives_its_rules_and_its_game(player, browser, monkeypatch):
    preset = presets.one(player, save(browser).json()["id"])
    preset.settings |= {"seats": 6, "options": {"levels": "K", "gone": "on", "tribute": "no"}}
    preset.save()
    assert browser.get(API).json()["results"][0]["options"] == {"tribute": "no"}
    for address in ("/room-presets/", f"/games/guandan/room/?preset={preset.pk}"):
        assert "no longer offered" in browser.get(address).text

    monkeypatch.setattr(offering, "offered", lambda: {"doudizhu": GAMES["doudizhu"].listing})
    page = browser.get("/room-presets/").text
    assert "does not offer this game" in page
    assert "/games/guandan/room/" not in page

    RoomPreset.objects.update(game="bridge")
    assert "周三" in browser.get("/room-presets/").text
    assert browser.get(API).json()["results"][0]["game"] == "bridge"
    browser.post(f"/room-presets/{preset.pk}/delete/")
    assert not presets.of(player)


def test_presets_are_exported_and_erased(player, browser):
    save(browser, hands=7)
    [exported] = privacy.exporters()["room_presets"](player)
    assert (exported["name"], exported["game"], exported["hands"]) == ("周三", "guandan", 7)
    privacy.delete(user=player)
    assert not RoomPreset.objects.exists()
