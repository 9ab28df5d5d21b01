import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from bowang.core.http import addresses
from games.tables.models import SeatClaim
from lobby.rooms.models import Room

pytestmark = pytest.mark.usefixtures("database")


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("zh-CN", "二人麻将"),
        ("zh", "二人麻将"),
        ("zh-TW", "二人麻將"),
        ("zh-HK", "二人麻將"),
        ("fr", "Two-player"),
    ],
)
def test_the_browser_picks_the_language(client, language, name):
    assert name in client.get("/", headers={"Accept-Language": language}).text


def test_the_switch_overrides_the_browser(client):
    client.post("/language/", {"language": "zh-hant"})
    assert "九蓮寶燈" in client.get("/games/mahjong2/rules/", headers={"Accept-Language": "en"}).text


def test_the_lobby_leads_back_to_ones_table(client):
    table_url = client.post("/games/mahjong2/practice/").url
    assert f'href="{table_url}"' in client.get("/").text


def test_a_refusal_is_explained_in_the_lobby(client):
    assert "at least 20,000 beans" in client.post("/games/mahjong2/match/master/", follow=True).text


def test_previewing_an_invitation_takes_no_seat(client):
    client.post("/games/mahjong2/room/")
    stranger, code = Client(), Room.objects.get().code
    assert "Take a seat" in stranger.get(f"/r/{code}/?from=singlemessage").text
    assert SeatClaim.objects.count() == 1
    stranger.post(f"/r/{code}/")
    assert SeatClaim.objects.count() == 2


def test_an_invitation_never_says_localhost_when_there_is_a_better_address(client, monkeypatch):
    monkeypatch.setattr(addresses, "_own_url", "http://hall.test:8000")
    url = client.post("/games/mahjong2/room/").url
    assert (
        client.get(url, headers={"Host": "127.0.0.1:8000"})
        .context["link"]
        .startswith("http://hall.test:8000/r/")
    )
    assert client.get(url, headers={"Host": "club.test"}).context["link"].startswith("http://club.test/r/")


def test_no_page_holds_a_live_hands_secrets(drive, client, guest):
    table = drive().deal()
    client.force_login(table.users[0])
    for url in ("/", f"/tables/{table.id}/", "/wallet/", "/api/v1/match/", f"/hands/{table.table.hand.id}/"):
        text = client.get(url).text
        assert table.table.hand.seed not in text
        assert table.table.seed not in text
        assert '"tiles"' not in text
    client.force_login(guest())
    assert client.get(f"/tables/{table.id}/").url == "/"


def test_cancelling_just_after_a_match_was_found_still_cancels(client):
    client.post("/games/mahjong2/match/novice/")
    assert Client().post("/games/mahjong2/match/novice/").url.startswith("/tables/")
    assert client.post("/match/").url == "/"
    assert SeatClaim.objects.count() == 1


def test_nobody_is_matched_with_a_player_who_has_left_the_waiting_page(client, clock):
    client.post("/games/mahjong2/match/novice/")
    clock.advance(5)
    assert Client().post("/games/mahjong2/match/novice/").url == "/match/"


def test_a_player_who_comes_back_too_late_is_shown_how_the_hand_ended(drive, client):
    table = drive().deal()
    table.send(0, type="leave")
    table.play_out()
    client.force_login(table.users[0])
    assert client.get(f"/tables/{table.id}/").url == f"/hands/{table.table.last.id}/"


def test_a_player_who_was_offline_when_their_room_closed_lands_on_its_score_card(drive, client):
    table = drive(game="niuniu", kind="room").deal()
    table.play_out()
    card = table.frame(0)["room"]["card"]
    table.connect(1, connected=False)
    table.send(0, type="dissolve")
    table.wait(61)
    client.force_login(table.users[1])
    reply = client.get(f"/tables/{table.id}/", follow=True)
    assert reply.redirect_chain == [(f"/score-cards/{card}/", 302)]
    assert "The room was dissolved by a vote." in reply.text


def test_the_lobbys_queries_do_not_grow_with_its_tables(drive, guest, client, django_assert_num_queries):
    client.force_login(guest())
    drive()
    client.get("/")
    with CaptureQueriesContext(connection) as few:
        client.get("/")
    usual = len(few)
    for game in ("mahjong2", "niuniu", "holdem"):
        drive(game=game)
    with django_assert_num_queries(usual):
        assert client.get("/").status_code == 200
