import pytest
from django.test import Client

from accounts import services
from games.tables.storage import store
from tests.support.races import at_once

NOVICE = {"game": "mahjong2", "tier": "novice"}

pytestmark = pytest.mark.usefixtures("database", "clock", "broker")


class Caller:
    def __init__(self, token=None):
        token = token or Client().post("/api/v1/guests/").json()["token"]
        self.client = Client(headers={"Authorization": f"Bearer {token}"}, enforce_csrf_checks=True)

    def __call__(self, method, path, **body):
        self.reply = getattr(self.client, method)(f"/api/v1/{path}", body, content_type="application/json")
        return self.reply.json() if self.reply.content else None

    def refused(self, *request, **body):
        error = self(*request, **body)["error"]
        assert error["message"]
        return self.reply.status_code, error["code"]


def test_the_games_are_a_bare_array_with_tiers_cheapest_first(client):
    game = client.get("/api/v1/games/", headers={"Accept-Language": "zh-CN"}).json()[0]
    assert (game["id"], game["name"], game["min_seats"], game["max_seats"]) == ("mahjong2", "二人麻将", 2, 2)
    assert [tier["id"] for tier in game["tiers"]] == ["novice", "regular", "master"]


def test_a_token_opens_the_wallet_until_its_session_ends():
    caller = Caller()
    assert caller("get", "wallet/") == {"balance": 10_000, "held": 0}
    caller("delete", "session/")
    assert caller.refused("get", "wallet/") == (401, "authentication_failed")


def test_a_cookie_needs_a_csrf_token(guest):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(guest())
    assert browser.get("/api/v1/wallet/").status_code == 200
    assert browser.delete("/api/v1/session/").json()["error"]["code"] == "permission_denied"


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("practice/", {}, (400, "invalid")),
        ("practice/", {"game": ["mahjong2"]}, (400, "invalid")),
        ("practice/", {"game": "\ud800"}, (400, "invalid")),
        ("practice/", {"game": "bridge"}, (400, "unknown_game")),
        ("practice/", {"game": "x" * 70_000}, (413, "too_large")),
        ("rooms/", {"game": "mahjong2", "seats": 3}, (400, "bad_seats")),
        ("rooms/", {"game": "mahjong2", "seats": "many"}, (400, "invalid")),
        ("rooms/", {"game": "mahjong2", "options": {"self_draw": "tenfold"}}, (400, "unknown_option")),
        ("rooms/", {"game": "mahjong2", "options": {"\ud800": []}}, (400, "invalid")),
        ("rooms/000000/join/", {}, (404, "no_such_room")),
        ("match/", {"game": "mahjong2", "tier": "legend"}, (400, "unknown_tier")),
        ("match/", {"game": "mahjong2", "tier": "master"}, (409, "not_enough_beans")),
        ("wallet/", {}, (405, "method_not_allowed")),
        ("nowhere/", {}, (404, "not_found")),
    ],
)
def test_bad_requests_get_a_code_and_a_message(path, body, expected):
    assert Caller().refused("post", path, **body) == expected


@pytest.mark.parametrize("body", [b"{", b"[]", b"null", b"\xff", b"[" * 50_000])
def test_a_body_that_is_no_json_object_is_refused(body):
    reply = Caller().client.post("/api/v1/practice/", body, content_type="application/json")
    assert (reply.status_code, set(reply.json()["error"])) == (400, {"code", "message"})


def test_practice_is_a_free_table_with_a_ready_bot():
    table = store.load(Caller()("post", "practice/", game="mahjong2")["table"])
    assert (table.terms.tier, table.seats[1].is_bot, table.seats[1].ready) == (None, True, True)


class TestRooms:
    def test_joining_twice_is_harmless_and_a_third_player_finds_it_full(self):
        host, friend = Caller(), Caller()
        room = host("post", "rooms/", game="mahjong2", options={"self_draw": "single"})
        path = f"rooms/{room['code']}/join/"
        assert [caller("post", path) for caller in (friend, friend, host)] == [room] * 3
        assert Caller().refused("post", path) == (409, "table_full")
        assert store.load(room["table"]).terms.options == {"self_draw": "single"}

    def test_a_code_may_be_pasted_with_spaces_in_full_width(self):
        room = Caller()("post", "rooms/", game="mahjong2")
        wide = "".join(chr(ord(digit) + 0xFEE0) for digit in room["code"])
        assert Caller()("post", f"rooms/ {wide[:3]}\u3000{wide[3:]}/join/") == room

    def test_two_players_racing_for_the_last_seat(self):
        path = f"rooms/{Caller()('post', 'rooms/', game='mahjong2')['code']}/join/"
        rivals = [Caller(), Caller()]
        at_once(*(lambda rival=rival: rival("post", path) for rival in rivals))
        assert sorted(rival.reply.status_code for rival in rivals) == [200, 409]

    def test_being_turned_away_does_not_cost_the_old_seat(self):
        code = Caller()("post", "rooms/", game="mahjong2")["code"]
        Caller()("post", f"rooms/{code}/join/")
        late = Caller()
        own = late("post", "practice/", game="mahjong2")["table"]
        late.refused("post", f"rooms/{code}/join/")
        assert not store.load(own).closed

    def test_a_room_closes_when_its_last_player_sits_elsewhere(self):
        host = Caller()
        code = host("post", "rooms/", game="mahjong2")["code"]
        host("post", "practice/", game="mahjong2")
        assert Caller().refused("post", f"rooms/{code}/join/") == (404, "no_such_room")

    def test_guessing_codes_is_limited(self):
        guesser = Caller()
        assert [guesser.refused("post", "rooms/000000/join/")[0] for _ in range(61)][-2:] == [404, 429]


class TestQuickMatch:
    def test_two_players_at_one_tier_meet_and_asking_again_changes_nothing(self):
        first, second, richer = Caller(), Caller(), Caller()
        assert first("post", "match/", **NOVICE) == {"table": None, "waiting": True}
        assert richer("post", "match/", game="mahjong2", tier="regular")["table"] is None
        table = second("post", "match/", **NOVICE)["table"]
        assert store.load(table).terms.tier.id == "novice"
        assert first("get", "match/")["table"] == first("post", "match/", **NOVICE)["table"] == table

    def test_nobody_meets_a_player_who_cancelled_went_silent_or_sat_elsewhere(self, clock):
        silent, cancelled, practising = Caller(), Caller(), Caller()
        silent("post", "match/", **NOVICE)
        clock.advance(60)
        cancelled("post", "match/", **NOVICE)
        assert cancelled("delete", "match/") == {"table": None, "waiting": False}
        practising("post", "match/", **NOVICE)
        practising("post", "practice/", game="mahjong2")
        assert Caller()("post", "match/", **NOVICE)["table"] is None

    def test_a_crowd_arriving_at_once_is_paired_off(self):
        crowd = [Caller() for _ in range(6)]
        replies = at_once(*(lambda caller=caller: caller("post", "match/", **NOVICE) for caller in crowd))
        assert all("table" in reply for reply in replies)
        tables = [caller("get", "match/")["table"] for caller in crowd]
        assert None not in tables
        assert sorted(map(tables.count, set(tables))) == [2, 2, 2]


def test_sitting_elsewhere_is_refused_in_mid_hand_and_frees_the_seat_after_it(drive):
    table = drive().deal()
    caller = Caller(services.issue_token(user=table.users[0]))
    code = Caller()("post", "rooms/", game="mahjong2")["code"]
    for path in ("practice/", "rooms/", "match/", f"rooms/{code}/join/"):
        assert caller.refused("post", path, **NOVICE) == (409, "already_seated")
        assert caller.reply.json()["error"]["table"] == table.id
    table.play_out()
    caller("post", "practice/", game="mahjong2")
    assert table.table.occupied == (1,)


def test_the_list_of_games_says_how_many_a_quick_match_needs(client, database):
    needed = {game["id"]: game["match_seats"] for game in client.get("/api/v1/games/").json()}
    assert (needed["paodekuai"], needed["holdem"], needed["guandan"]) == (3, 2, 4)
