"""SIGKILL loses no acknowledged move or match's standing, makes nobody flee, and pays nothing twice."""

import signal
import sqlite3
import sys
from contextlib import closing

import httpx
import pytest

from games.puzzles.catalogue import KINDS
from tests.support import matches
from tests.support.hall import ROOT, assert_paid_once, deal, like_the_bot, play
from tests.support.puzzles import answer_to


def nobody_fled(client):
    return not any(player["fled"] for player in client.state["result"]["players"])


def test_killed_in_mid_hand(new_hall):
    hall = new_hall().start()
    [in_match] = matches.after_one_hand(hall)
    match, card = matches.standing(in_match)
    pair = hall.matched_pair()
    deal(*pair)
    mover = next(client for client in pair if client.state["seat"] == client.state["view"]["dealer"])
    prompt = mover.until(lambda state: state["prompt"])["prompt"]
    discard = next(action for action in prompt["actions"] if action["type"] == "discard")
    move = {"type": "act", "prompt": prompt["id"], "action": discard}
    mover.send(**move)
    mover.next("ack")
    hall.kill()

    # An hour passes: every clock in the log is long overdue.
    with closing(sqlite3.connect(hall.home / "hall.sqlite3")) as database, database:
        database.execute("UPDATE tables_logrow SET at = at - 3600000")
        database.execute("UPDATE tables_head SET deadline = deadline - 3600000")
    hall.start()
    for client in pair:
        client.sit()
    view = mover.drain()["view"]
    assert [*view["pool"], view["offered"]][0] == discard["tile"]
    mover.send(**move)
    assert mover.next("ack")["prompt"] == prompt["id"]
    other = next(client for client in pair if client is not mover)
    assert other.until(lambda state: state["prompt"])["prompt"]["ms_left"] > 0

    play(*pair, choose=like_the_bot)
    assert nobody_fled(mover)
    assert_paid_once(*pair)

    assert matches.standing(in_match.sit()) == (match, card)
    matches.assert_carries_on(match, in_match)


def test_killed_before_a_hands_settlement_and_in_a_rewards_payment(new_hall):
    hall = new_hall().start(program=[sys.executable, str(ROOT / "tests" / "support" / "never_settles.py")])
    pair = hall.matched_pair()
    deal(*pair)
    play(*pair, choose=like_the_bot)
    result = pair[0].state["result"]
    assert pair[0].api("GET", "wallet/") == {"balance": 7000, "held": 3000}
    # Somebody who is not ready loses their seat in 30 s, and two restarts can take longer.
    pair[0].send(type="ready")
    pair[0].until(lambda state: state["seats"][state["seat"]]["ready"])

    solver, [discard] = hall.guest(), answer_to(KINDS["mahjong"].puzzles[0])
    solver.api("POST", "puzzles/mahjong/1/move/", revision=0, action=discard)
    with pytest.raises(httpx.TransportError):
        solver.request("POST", "today/collect/")
    assert hall.process.wait() == -signal.SIGKILL

    for collecting in (201, 409):
        hall.kill()
        hall.start()
        assert solver.request("POST", "today/collect/").status_code == collecting
        assert solver.api("GET", "wallet/")["balance"] == 10_300
        assert_paid_once(*pair)
    assert pair[0].sit().state["result"] == result
    assert nobody_fled(pair[0])
