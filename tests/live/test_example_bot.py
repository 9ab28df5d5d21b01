"""examples/bot.py, run as its page of the manual says, in a game of each family."""

import os
import re
import subprocess
import sys

from tests.support.bot_accounts import EXAMPLE
from tests.support.hall import Client, eventually


def new_owner(hall, name):
    body = {"username": name, "password": "plum wine at nine"}
    return Client(hall, hall.request("POST", "/api/v1/accounts/", json=body).json()["token"])


def start(hall, owner, *arguments, club=None):
    bot = owner.api("POST", "bots/", nickname="Example")["id"]
    token = owner.api("POST", f"bots/{bot}/tokens/")["token"]
    if club:
        Client(hall, token).api("POST", "clubs/join/", code=club["code"])
    return subprocess.Popen(
        [sys.executable, "-I", EXAMPLE, hall.url, *arguments],
        env={"PATH": os.environ["PATH"], "BOWANG_TOKEN": token},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_the_example_plays_each_family_the_ladder_a_room_and_a_tournament(hall):
    first, second = new_owner(hall, "example.first"), new_owner(hall, "example.second")
    running = [start(hall, first, "practice", game, "1") for game in ("mahjong2", "doudizhu", "shengji")]
    running.append(start(hall, first, "practice", "holdem", "2"))
    running += [start(hall, owner, "ladder", "gomoku", "1") for owner in (first, second)]
    host = hall.guest()
    room = host.api("POST", "rooms/", game="niuniu", seats=2)
    running.append(start(hall, second, "room", room["code"], "1"))
    club = second.api("POST", "clubs/", name="Programs", approval=False)
    plan = {"name": "Cup", "game": "niuniu", "system": "league", "rounds": 2, "hands": 2, "allows_bots": True}
    number = second.api("POST", "tournaments/", **plan, club=club["id"])["id"]
    running += [start(hall, second, "tournament", str(number), club=club) for _entrant in range(3)]
    lost = start(hall, new_owner(hall, "example.third"), "room", "000000")
    try:
        eventually(lambda: len(second.api("GET", f"tournaments/{number}/entries/")["results"]) == 3)
        second.api("POST", f"tournaments/{number}/start/")
        host.sit(room["table"]).until(lambda state: all(state["seats"]))
        host.send(type="ready")
        while not host.until(lambda state: state["prompt"] or state["result"])["result"]:
            host.answer()
        assert host.state["seats"][1]["name"] == "🤖Example"
        said = [each.communicate(timeout=90) for each in running]
        assert "no_such_room" in lost.communicate(timeout=90)[1]
    finally:
        host.socket.close()
        for each in (*running, lost):
            each.kill()
    assert [(each.returncode, errors) for each, (_out, errors) in zip(running, said, strict=True)] == [
        (0, "")
    ] * 10
    points = [[int(each) for each in re.findall(r"^[+-]\d+$", out, re.MULTILINE)] for out, _errors in said]
    assert list(map(len, points)) == [1, 1, 1, 2, 1, 1, 1, 4, 4, 4]
    assert points[4][0] == -points[5][0] != 0
