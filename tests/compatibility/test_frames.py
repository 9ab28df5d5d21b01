import copy
from functools import cache

import pytest

from games.registry import GAMES
from tests.compatibility import transcripts
from tests.compatibility.releases import CURRENT, RELEASES, load
from tests.support.hall import Hall

pytestmark = pytest.mark.xdist_group("recorded frames")


@cache
def recorded(release):
    return load(release, "frames.json.xz")


@pytest.fixture(scope="module")
def rigged_hall(tmp_path_factory):
    hall = Hall(tmp_path_factory.mktemp("frames") / "home", BOWANG_SIGNUPS_PER_HOUR="10000")
    yield hall.start(program=transcripts.PROGRAM)
    hall.kill()
    assert "Traceback" not in hall.output


@pytest.mark.parametrize("release", RELEASES)
def test_the_server_takes_the_recorded_frames_and_answers_as_it_did(rigged_hall, release):
    for name, transcript in recorded(release).items():
        try:
            transcripts.replay(rigged_hall, transcript)
        except transcripts.Broken as fault:
            pytest.fail(f"{name}, {fault}")


def test_the_recording_has_every_game_and_every_type_of_frame():
    lines = [line for transcript in recorded(CURRENT).values() for line in transcript["lines"]]
    assert len(recorded(CURRENT).keys() & GAMES.keys()) >= 15
    got = {frame["type"] for _socket, way, frame in lines if way == "got"}
    assert got >= {"state", "ack", "error", "pong", "said", "closed"}


@pytest.mark.parametrize(
    ("complaint", "way", "kind", "edit"),
    [
        ("mood is gone", "got", "state", lambda frame: frame.update(mood="calm")),
        ("events has lost", "got", "state", lambda frame: frame["events"].append({"type": "bell"})),
        ("names another prompt", "got", "error", lambda frame: frame.update(prompt=1)),
        ("seats.ready was True", "sent", "ready", lambda frame: frame.update(type="sit_out", on=True)),
    ],
)
def test_a_break_is_noticed(rigged_hall, complaint, way, kind, edit):
    transcript = copy.deepcopy(recorded("0.1.0")["niuniu-all"])
    for _socket, direction, frame in transcript["lines"]:
        if (direction, frame["type"]) == (way, kind) and frame.get("code") in (None, "stale_prompt"):
            edit(frame)
    with pytest.raises(transcripts.Broken, match=complaint):
        transcripts.replay(rigged_hall, transcript, patience=2)
