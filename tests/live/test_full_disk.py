"""A hall that can write nothing, by a limit on the size of its own files."""

import resource
from contextlib import contextmanager

import httpx

from tests.support.hall import assert_paid_once, deal, eventually, like_the_bot, play


@contextmanager
def full_disk(hall):
    soft, hard = resource.prlimit(hall.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(hall.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    yield
    resource.prlimit(hall.process.pid, resource.RLIMIT_FSIZE, (soft, hard))


def test_a_full_disk_refuses_clearly_loses_nothing_and_play_resumes(new_hall):
    hall = new_hall().start()
    pair, newcomer = hall.matched_pair(), hall.guest()
    deal(*pair)
    play(*pair, moves=2)
    mover = eventually(lambda: next((client for client in pair if client.drain()["prompt"]), None))
    before = mover.state
    move = {"type": "act", "prompt": before["prompt"]["id"], "action": before["prompt"]["default"]}

    with full_disk(hall):
        mover.send(**move)
        refusal = mover.next("error")
        assert (refusal["code"], refusal["prompt"]) == ("busy", move["prompt"])
        for reply in (
            newcomer.request("POST", "guests/"),
            newcomer.request("POST", "practice/", game="holdem"),
            newcomer.request("POST", "wallet/grants/check_in/"),
        ):
            assert (reply.status_code, reply.json()["error"]["code"]) == (503, "busy")
        assert mover.api("GET", "wallet/") == {"balance": 7000, "held": 3000}
        assert httpx.get(hall.url, trust_env=False).status_code == 200
        assert mover.sit().state["view"] == before["view"]

    mover.send(**move)
    assert mover.next("ack")["prompt"] == move["prompt"]
    mover.next("state")
    assert newcomer.api("GET", "wallet/")["balance"] == 10_000
    play(*pair, choose=like_the_bot)
    assert_paid_once(*pair)
    stored = mover.api("GET", f"hands/{mover.state['hand']}/")["script"]["moves"]
    for client in pair:
        own = [line["type"] for line in stored if line.get("seat") == client.state["seat"]]
        assert own == ["act" for frame in client.frames if frame["type"] == "ack"]
