import re

import pytest

from games.registry import GAMES
from lobby.catalogue import favourites
from lobby.privacy import services as privacy
from tests.support.callers import browser_of

pytestmark = pytest.mark.usefixtures("database")


def shown(client, **query):
    return re.findall(r'<details class="card game" id="([^"]+)"', client.get("/", query).text)


def test_every_game_is_on_a_shelf():
    assert [game for game, entry in GAMES.items() if not entry.listing.categories] == []


def test_a_shelf_has_its_games_and_an_unknown_one_has_all(client):
    assert shown(client, shelf="betting") == ["niuniu", "niuniu-all", "holdem"]
    assert shown(client, shelf="favourites") == shown(client, shelf="?") == list(GAMES)


@pytest.mark.parametrize("query", ["德州", "德州撲克", " ＨＯＬＤ’ＥＭ ", "texas hold em", "Poker"])
def test_a_game_is_found_by_any_of_its_names_in_any_language(client, query):
    assert shown(client, q=query, shelf="mahjong") == ["holdem"]


def test_a_search_for_nothing_known_says_so_and_stays_text(client):
    page = client.get("/", {"q": '"><b>zz'}).text
    assert "No game here has that name." in page
    assert "<b>zz" not in page


def test_favourites_come_first_have_a_shelf_and_are_the_player_s_own(guest):
    ann, bao = browser_of(user := guest()), browser_of(guest())
    for game in ("holdem", "holdem", "doudizhu"):
        assert ann.post(f"/games/{game}/favourite/", {"on": ""}).url == f"/?game={game}#{game}"
    assert shown(ann)[:2] == shown(ann, shelf="favourites") == ["doudizhu", "holdem"]
    assert shown(bao) == list(GAMES)
    ann.post("/games/doudizhu/favourite/")
    assert shown(ann, shelf="favourites") == ["holdem"]
    privacy.delete(user=user)
    assert favourites.of(user) == []


def test_recent_games_are_listed_latest_first_and_open_their_card(guest, drive):
    users = [guest(), guest()]
    for game in ("mahjong2", "niuniu", "holdem", "niuniu"):
        drive(users=users, game=game, kind="room").deal().play_out()
    client = browser_of(users[0])
    assert re.findall(r'href="\?game=([^#]+)', client.get("/").text) == ["niuniu", "holdem", "mahjong2"]
    assert re.findall(r'id="([^"]+)" name="game" open', client.get("/?game=holdem").text) == ["holdem"]
