"""The public interface of a running hall."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.hall import ROOT, assert_paid_once, deal, eventually, like_the_bot, play

FIELDS = {"type", "seq", "hand", "seat", "commitment", "view", "events", "prompt", "result"}


def test_two_strangers_play_for_beans_and_then_again(hall):
    pair = hall.matched_pair()
    assert pair[0].state.keys() >= FIELDS
    assert [pair[0].state[name] for name in ("hand", "view", "prompt", "result")] == [None] * 4
    deal(*pair)
    assert pair[0].api("GET", "wallet/") == {"balance": 7000, "held": 3000}
    play(*pair, choose=like_the_bot)
    assert_paid_once(*pair)

    winner = pair[0].state["result"]["details"]["winner"]
    dealer = pair[0].state["view"]["dealer"] if winner is None else winner
    deal(*pair)
    assert (pair[0].state["result"], pair[0].state["view"]["dealer"]) == (None, dealer)
    for client in pair:
        seqs = [frame["seq"] for frame in client.frames if frame["type"] == "state"]
        assert seqs == list(range(seqs[0], seqs[-1] + 1))


def test_defaults_alone_finish_a_practice_hand(hall):
    client = hall.guest()
    client.sit(client.api("POST", "practice/", game="mahjong2")["table"])
    deal(client)
    play(client)
    assert sum(client.state["result"]["points"]) == 0
    assert client.api("GET", "wallet/") == {"balance": 10_000, "held": 0}


def test_reconnecting_gives_the_same_hand_and_none_of_the_opponents_tiles(hall):
    pair = hall.matched_pair()
    deal(*pair)
    before = pair[0].until(lambda state: state["view"]["phase"] != "flowers")
    pair[0].socket.close()
    pair[1].until(lambda state: state["seats"][before["seat"]]["away"])
    after = pair[0].sit().state
    assert (after["hand"], after["view"]) == (before["hand"], before["view"])
    assert set(after["view"]["players"][1 - after["seat"]]["tiles"]) == {None}


def test_a_leaver_is_played_out_and_pays(hall):
    leaver, stayer = hall.matched_pair()
    deal(leaver, stayer)
    leaver.send(type="leave")
    play(stayer)
    won = stayer.state["result"]["beans"][stayer.state["seat"]]
    assert won >= 130
    assert eventually(lambda: leaver.api("GET", "wallet/") == {"balance": 10_000 - won, "held": 0})


def test_only_a_seated_player_gets_a_socket(hall):
    seated, _other = hall.matched_pair()
    anonymous = hall.guest()
    anonymous.headers = {}
    for client, table in [(hall.guest(), seated.table), (anonymous, seated.table), (seated, "nowhere")]:
        with pytest.raises(InvalidStatus, match="403"):
            client.sit(table)


def test_ending_a_session_closes_its_sockets(hall):
    client, _other = hall.matched_pair()
    client.drain()
    assert client.request("DELETE", "session/").status_code == 204
    with pytest.raises(ConnectionClosed, match="4401"):
        client.next("never")


def test_a_flood_is_cut_off_and_the_table_plays_on(hall):
    flooder, other = hall.matched_pair()

    def flood():
        for _ in range(1000):
            flooder.send(type="ping")
        while flooder.receive():
            pass

    with pytest.raises(ConnectionClosed):
        flood()
    deal(flooder.sit(), other)
    assert other.state["view"]


def test_health_and_static_files_with_debug_off(hall):
    with httpx.Client(base_url=hall.url, trust_env=False) as web:
        assert web.get("/healthz").status_code == 200
        assert web.get("/static/art/tiles.svg").headers["content-encoding"] == "gzip"
        assert "URLconf" not in web.get("/nowhere/").text


def test_a_static_file_is_the_same_each_time_and_a_page_cannot_pass_for_one(hall):
    path, plain = "/static/art/emblems.svg", {"Accept-Encoding": "identity"}
    replies = [hall.request("GET", path, headers) for headers in (None, None, plain, plain)]
    assert {reply.content for reply in replies} == {(ROOT / path[1:]).read_bytes()}
    assert ["content-encoding" in reply.headers for reply in replies] == [True, True, False, False]
    assert hall.request("GET", path, {"If-None-Match": replies[0].headers["etag"]}).status_code == 304
    assert hall.request("GET", path, {"If-None-Match": '"old"'}).content == replies[0].content
    assert hall.request("GET", "/static/healthz", {"Daphne-Root-Path": "/static"}).status_code == 404
