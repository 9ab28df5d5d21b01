from urllib.parse import quote

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import friends
from bowang.core.errors import Refusal
from games.registry import GAMES
from games.tables import access
from games.tables.live import client_frames
from games.tables.storage import editing, store
from lobby.rooms import services as rooms
from lobby.rooms.models import Room
from tests.support.races import at_once

MARKUP = "<img src=x>&'\""

pytestmark = pytest.mark.usefixtures("database", "clock", "broker")


@pytest.fixture
def open_room(guest):
    def create(**settings):
        host = guest()
        listed = GAMES["mahjong2"].listing
        return host, rooms.create(user=host, listed=listed, seats=None, options={}, **settings)

    return create


def browser(user, address="127.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    client.force_login(user)
    return client


def post(client, path, **body):
    return client.post(f"/api/v1/{path}", body, content_type="application/json")


def code_of(reply):
    return reply.json().get("error", {}).get("code")


def test_settings_are_shown_before_sitting(guest):
    host, visitor = guest(), browser(guest())
    chosen = {"name": "周五", "seats": 5, "hands": 8, "turn_seconds": 30, "spectators": False}
    chosen |= {
        "minutes": 45,
        "match": False,
        "wait_seconds": 60,
        "counter": True,
        "hints": False,
        "chat": False,
    }
    code = post(browser(host), "rooms/", game="niuniu", password="plum", **chosen).json()["code"]
    shown = visitor.get(f"/api/v1/rooms/{code}/").json()
    assert shown == chosen | {
        "code": code,
        "game": "niuniu",
        "has_password": True,
        "options": shown["options"],
        "host": host.pk,
        "played": 0,
        "players": [{"user": host.pk, "name": host.nickname, "avatar": host.avatar}],
    }
    page = visitor.post("/join/", {"code": code}, follow=True).text
    for shown in ("周五", "8 hands / 45 min", "30 s", "Spectators <b>Off", "Chat <b>Off", "Password needed"):
        assert shown in page
    assert "plum" not in Room.objects.get().password


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ({"hands": 0}, "bad_hands"),
        ({"hands": 10**30}, "bad_hands"),
        ({"turn_seconds": 5}, "bad_turn_time"),
        ({"name": "名" * 25}, "bad_name"),
        ({"name": "\0"}, "invalid"),
        ({"password": "x" * 65}, "bad_password"),
        ({"password": "--"}, "bad_password"),
        ({"password": "\ud800"}, "invalid"),
    ],
)
def test_bad_settings_are_refused(guest, setting, code):
    assert code_of(post(browser(guest()), "rooms/", game="mahjong2", **setting)) == code
    assert not Room.objects.exists()


def test_the_page_keeps_what_was_typed_when_it_refuses(client):
    page = client.post("/games/holdem/room/", {"name": "Friday", "hands": "２", "turn_seconds": "x"})
    assert 'value="Friday"' in page.text
    client.post("/games/holdem/room/", {"hands": "２"})
    assert store.load(str(Room.objects.get().table_id)).terms.hands == 2


def test_a_password_is_needed_once_and_may_be_typed_loosely(open_room, guest):
    _host, room = open_room(password="Plum 88")
    friend, path = browser(guest()), f"rooms/{room.code}/join/"
    typed = ["", "plum", " ＰＬＵＭ８\u3000８", ""]
    codes = [code_of(post(friend, path, password=each)) for each in typed]
    assert codes == ["password_required", "wrong_password", None, None]


def test_password_guesses_are_limited_by_address_and_by_room_but_not_for_the_invited(open_room, guest):
    _host, room = open_room(password="plum")
    user = guest()

    def guess(address, password="pear"):
        with pytest.raises(Refusal) as refusal:
            rooms.join(user=user, room=room, password=password, address=address)
        return refusal.value.code

    for address in "abc":
        assert [guess(address) for _ in range(16)] == ["wrong_password"] * 15 + ["rate_limited"]
    assert guess("d", "plum") == "rate_limited"
    rooms.join(user=user, room=room, invited=True)
    assert access.table_id_of(user) == str(room.table_id)


@pytest.mark.parametrize("varied", ["address", "user_id"])
def test_code_guesses_are_limited_by_account_and_by_address(varied):
    statuses = []
    for number in range(61):
        with pytest.raises(Refusal) as refusal:
            rooms.find(code="000000", **{"address": "a", "user_id": 1, varied: number})
        statuses.append(refusal.value.status)
    assert statuses == [404] * 60 + [429]


@pytest.mark.parametrize(
    ("how", "code", "words"),
    [
        ("blocked", "no_such_room", "No open room"),
        ("blocking", "not_welcome", "You have blocked"),
        ("removed", "not_welcome", "You cannot join"),
    ],
)
def test_the_unwelcome_cannot_join_even_if_invited(open_room, guest, how, code, words):
    (host, room), other = open_room(), guest()
    if how == "blocked":
        friends.block(user=host, other=other)
    elif how == "blocking":
        friends.block(user=other, other=host)
    else:
        rooms.join(user=other, room=room)
        frame = {"type": "remove", "user": other.pk}
        editing.edit(str(room.table_id), lambda table: client_frames.judge(table, host.pk, frame))
    assert code_of(browser(other).get(f"/api/v1/rooms/{room.code}/")) == code
    assert words in browser(other).post(f"/r/{room.code}/", follow=True).text
    with pytest.raises(Refusal, match=words):
        rooms.join(user=other, room=room, invited=True)
    assert access.table_id_of(other) is None


def test_of_two_players_racing_for_the_last_seat_the_loser_keeps_their_old_one(open_room):
    _host, room = open_room()
    rivals = [open_room() for _ in range(2)]
    results = at_once(*(lambda user=user: rooms.join(user=user, room=room) for user, _own in rivals))
    loser, own = rivals[1 - results.index(None)]
    assert [each.code for each in results if each] == ["table_full"]
    assert access.table_id_of(loser) == str(own.table_id)


def test_a_link_leads_through_sign_up_to_a_seat(open_room, client):
    _host, room = open_room(password="plum")
    link = f"/r/{room.code}/"
    page = client.get(f"{link}?from=groupmessage&isappinstalled=0").text
    sign_up = page.split('">Register first')[0].rsplit('href="', 1)[1]
    done = client.post(sign_up, {"username": "newcomer", "password": "plum blossom 9"}, follow=True)
    assert done.redirect_chain[-1][0].endswith(f"?next={quote(link, safe='')}")
    assert "not this room" in client.post(link, {"password": "pear"}).text
    assert client.post(link, {"password": "plum"}).url == f"/tables/{room.table_id}/"


def test_markup_in_a_rooms_name_stays_text(open_room, client):
    host, room = open_room(name=MARKUP)
    for page in (client.get(f"/r/{room.code}/"), browser(host).get(f"/tables/{room.table_id}/")):
        assert "<img src=x" not in page.text
        assert "&lt;img src=x&gt;" in page.text


class TestScoreCards:
    @pytest.fixture
    def table(self, drive, settings):
        settings.BOWANG_PACE = 0
        table = drive(game="niuniu", kind="room", name=MARKUP)
        table.deal().play_out()
        return table

    def test_a_card_outlives_its_room_for_those_who_played(self, table, guest):
        card, last = table.frame(0)["room"]["card"], table.table.last
        for seat in (0, 1):
            table.send(seat, type="leave")
        player = browser(table.users[0])
        totals = player.get(f"/api/v1/score-cards/{card}/").json()
        assert player.get("/api/v1/score-cards/").json()["results"][0]["card"] == totals
        assert (totals["ending"], totals["winners"]) == ("abandoned", [totals["rows"][0]["id"]])
        points = {str(row["id"]): row["points"] for row in totals["rows"]}
        assert sorted(points.values()) == sorted(last.result["points"])
        hands = player.get(f"/api/v1/score-cards/{card}/hands/").json()["results"]
        assert hands == [{"number": 1, "hand": last.id, "points": points, "levels": [], "match_winners": []}]
        page = player.get(f"/score-cards/{card}/").text
        assert f'href="/hands/{last.id}/"' in page
        assert "<img src=x" not in page + player.get("/score-cards/").text

        stranger = browser(guest())
        for path in ("/score-cards/{}/", "/api/v1/score-cards/{}/", "/api/v1/score-cards/{}/hands/"):
            assert stranger.get(path.format(card)).status_code == 404
            assert Client().get(path.format(card)).status_code in (302, 401)

    def test_queries_do_not_grow_with_hands_or_cards(self, table, drive, guest):
        card, player = table.frame(0)["room"]["card"], browser(table.users[0])
        paths = ["/score-cards/", f"/score-cards/{card}/"]
        paths += [f"/api/v1{path}" for path in (*paths, f"{paths[1]}hands/")]

        def queries():
            with CaptureQueriesContext(connection) as captured:
                assert {player.get(path).status_code for path in paths} == {200}
            return len(captured)

        few = queries()
        table.deal().play_out()
        drive(users=[*table.users, guest()], game="niuniu", kind="room").deal().play_out()
        assert queries() == few
