import sys

import pytest
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured

from bowang.core.errors import Refusal
from games.bots.runtime import pools
from games.coaching import master
from games.rules.board.common.state import moving
from games.tables.scheduling import masters
from lobby.coaching import evaluations
from tests.support.callers import Caller, browser_of
from tests.support.engines import needs_engines


@pytest.fixture
def in_this_process(monkeypatch):
    """Yields the calls that were made of the pools."""
    calls = []

    def ask(call, seconds):
        calls.append(call)
        try:
            return call()
        except Exception as error:
            raise pools.NoAnswer(error) from None

    for pool in (pools.MASTERS, pools.EXPERTS, pools.EVALUATIONS):
        monkeypatch.setattr(pool, "ask", ask)
    yield calls
    for game in ("xiangqi", "go"):
        master.engine_for(game, masters.engine(game)).close()


def test_the_level_is_offered_only_where_there_is_an_engine(drive, guest, settings):
    settings.BOWANG_ENGINES = {"BOWANG_ENGINE_XIANGQI": f'"{sys.executable}"', "BOWANG_ENGINE_GO": "off"}
    caller, browser = Caller(guest()), browser_of(guest())
    assert [game["id"] for game in caller("get", "games/") if "master" in game["levels"]] == ["xiangqi"]
    assert caller.refused("post", "practice/", game="go", level="master") == (400, "unknown_level")
    with pytest.raises(Refusal, match="no such level"):
        drive(1, game="go", kind="room", seats=2).send(0, type="add_bot", seat=1, level="master")

    browser.post("/games/xiangqi/practice/", {"level": "master"})
    lobby = browser.get("/").text
    assert lobby.count('name="level" value="master"') == lobby.count('value="master" checked') == 1
    assert 'value="expert" checked' in lobby

    settings.BOWANG_ENGINES = {"BOWANG_ENGINE_GO": "no-such-engine gtp"}
    with pytest.raises(ImproperlyConfigured, match=r"BOWANG_ENGINE_GO .* no-such-engine is not a program"):
        masters.check_settings()


def test_a_worker_has_the_expert_move_for_an_engine_that_crashes(drive, settings, in_this_process, caplog):
    settings.BOWANG_ENGINES = {"BOWANG_ENGINE_XIANGQI": f'"{sys.executable}" -S -c 1/0'}
    table = drive(1, game="xiangqi", kind="room", seats=2)
    table.send(0, type="add_bot", seat=1, level="master")
    if table.deal().until_prompt() == 0:
        table.answer(0)
    table.wait(5)
    assert table.until_prompt() == 0
    assert [call.func.__name__ for call in in_this_process] == ["choose_as_master", "choose"]
    assert "stood in for the master: it exited with status 1" in caplog.text


@pytest.mark.slow
@needs_engines
def test_the_graph_shows_a_blunder_from_each_side_and_never_during_a_game(drive, guest, in_this_process):
    table = drive(2, game="xiangqi", kind="room").deal()
    red = table.until_prompt()
    caller, path = Caller(table.users[red]), f"hands/{table.table.hand.id}/evaluation/"
    assert caller.refused("get", path) == (404, "no_such_hand")

    def play(moves):
        for move in moves.split():
            table.answer(table.until_prompt(), moving(move))

    def interject(seat, **action):
        table.send(seat, type="interject", hand=table.table.hand.id, action=action)

    play("h2e2 h9g7 a0a1")
    interject(red, type="takeback", number=0)
    table.answer(1 - red, {"type": "accept"})
    # Red gives a cannon for a soldier.
    play("e2e6 g7e6")
    interject(red, type="resign")
    table.tend()

    cache.set(making := f"evaluation:{table.table.last.id}:{red}:making", 1)
    assert caller.refused("get", path) == (409, "being_evaluated")
    cache.delete(making)
    made, blacks = caller("get", path), Caller(table.users[1 - red])("get", path)
    points = made["points"]
    assert [(point["ply"], point["step"]) for point in points] == [(0, 0), (1, 1), (2, 2), (3, 6), (4, 7)]
    assert (points[3]["mover"], points[3]["lead"] < -2) == (red, True)
    assert [point["ply"] for point in points if point["better"]] == [3]
    assert [-point["outlook"] for point in blacks["points"]] == [point["outlook"] for point in points]
    assert "Move 3, yours" in browser_of(table.users[red]).get(f"/{path}").text
    assert len(in_this_process) == 2

    # With no time, both ends are still judged.
    document, engine, _seconds = in_this_process[0].args
    assert [point.ply for point in evaluations.evaluate(document, engine, 0).points] == [0, 4]
    table.deal()
    assert caller.refused("get", path) == (409, "still_playing")


@pytest.mark.slow
@needs_engines
def test_a_go_graph_runs_through_a_resumption_to_the_count(drive, in_this_process):
    table = drive(2, game="go", kind="room").deal()
    black = table.until_prompt()
    for move in ["e5", "pass", "pass", None, "pass", "pass"]:
        table.answer(table.until_prompt(), move and moving(move))
    while (seat := table.until_prompt()) is not None:
        table.answer(seat, table.frame(seat)["prompt"]["actions"][0])
    table.tend()
    made = Caller(table.users[black])("get", f"hands/{table.table.last.id}/evaluation/")
    assert (made["engine"][:6], made["points"][1]["lead"] > made["points"][0]["lead"]) == ("GNU Go", True)
    assert [point["is_end"] for point in made["points"]] == [False] * 5 + [True]
    assert made["points"][-1]["outlook"] == 1
