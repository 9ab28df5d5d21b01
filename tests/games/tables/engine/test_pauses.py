import pytest

from bowang.core.errors import Refusal
from games.tables.engine.room_state import PAUSE_MS
from games.tables.storage.snapshots import from_snapshot, to_snapshot


@pytest.fixture
def table(drive):
    table = drive(game="gomoku", kind="room", minutes=30).deal()
    table.mover = table.until_prompt()
    return table


def pause(table):
    for seat in (0, 1):
        table.send(seat, type="pause")


def test_it_needs_the_others_consent_and_silence_is_none(table):
    table.send(0, type="pause")
    asked = {"on": False, "agreed": [table.users[0].pk], "ms_left": 30_000, "clock": None}
    assert table.frame(1)["room"]["pause"] == asked
    assert table.frame(table.mover)["prompt"]
    table.wait(30)
    assert table.frame(1)["room"]["pause"] is None
    with pytest.raises(Refusal, match="just asked"):
        table.send(0, type="pause")
    table.send(1, type="pause")
    table.send(0, type="pause", agree=False)
    assert table.frame(1)["room"]["pause"] is None
    # A late yes does not become a new request.
    with pytest.raises(Refusal, match="Nobody is asking"):
        table.send(0, type="pause", agree=True)


def test_an_absent_player_has_no_say(table):
    table.connect(1, False)
    table.send(0, type="pause")
    assert table.table.is_paused


def test_every_clock_goes_on_from_where_it_stopped(table):
    table.wait(20)
    before = table.frame(table.mover)
    pause(table)
    table.wait(600)
    during = table.frame(table.mover)
    assert (during["prompt"], during["clock"], during["room"]["ms_left"]) == (
        None,
        None,
        29 * 60_000 + 40_000,
    )
    assert during["room"]["pause"]["clock"] == before["clock"]
    with pytest.raises(Refusal, match="paused"):
        table.send(table.mover, type="act", prompt=before["prompt"]["id"], action=before["prompt"]["default"])
    for _tap in range(2):
        table.send(1, type="unpause")
    after = table.frame(table.mover)
    assert (after["clock"], after["room"], after["view"]) == (before["clock"], before["room"], before["view"])
    assert after["prompt"] == before["prompt"] | {"id": before["prompt"]["id"] + 1}
    table.answer(table.mover)
    assert table.table.hand.script[-1].elapsed_ms == 20_000


def test_it_ends_by_itself(table):
    pause(table)
    table.wait(PAUSE_MS / 1000 - 1)
    assert table.table.is_paused
    table.wait(1)
    assert table.frame(table.mover)["prompt"]


def test_no_hand_is_dealt_during_one_and_a_snapshot_keeps_it(table):
    table.play_out()
    pause(table)
    assert not table.deal().table.hand
    assert from_snapshot(to_snapshot(table.table)).room == table.table.room
    table.send(0, type="unpause")
    table.tend()
    assert table.table.hand


def test_no_vote_to_dissolve_is_called_while_people_may_have_stepped_away(table):
    pause(table)
    with pytest.raises(Refusal, match="paused"):
        table.send(0, type="dissolve")
