"""Today's `bowang serve` with each release's data, and with the frames that its clients sent."""

import copy
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from bowang.management import verify
from games.registry import GAMES
from games.rules import verifying
from tests.compatibility import own_socket, rigged, transcripts, visiting
from tests.compatibility.covering import Comparison
from tests.compatibility.releases import CURRENT, FOLDER, RELEASES, load
from tests.support.backups import succeeds
from tests.support.hall import Hall

# The first release's hall goes through every migration, so the quick run takes that one.
_FIRST, *_LATER = RELEASES


@pytest.fixture(
    scope="module", params=[_FIRST, *(pytest.param(each, marks=pytest.mark.slow) for each in _LATER)]
)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return load(release, "hall.json.xz")


@pytest.fixture(scope="module")
def frames(release):
    return load(release, "frames.json.xz")


@pytest.fixture(scope="module")
def old_hall(release, tmp_path_factory):
    """Today's `bowang serve` in the release's data folder, twenty years on."""
    settings = {"BOWANG_METRICS_TOKEN": visiting.METRICS_TOKEN, "BOWANG_SIGNUPS_PER_HOUR": "10000"}
    hall = Hall(tmp_path_factory.mktemp("release") / "home", **settings)
    with zipfile.ZipFile(FOLDER / release / "home.zip") as archive:
        archive.extractall(hall.home)
    if release != _FIRST:
        hall.share_static_files()
    try:
        yield hall.start(program=rigged.program(load(release, "hall.json.xz")["made_at_ms"], days_later=7305))
    finally:
        hall.kill()
    assert "Traceback" not in hall.output


def hands_in(facts):
    replies = (note["reply"] for note in facts["answers"])
    return [reply for reply in replies if isinstance(reply, dict) and "steps" in reply]


def changed_games(facts):
    return {
        hand["game"]
        for hand in hands_in(facts)
        if not verifying.same_rules(GAMES[hand["game"]].listing.game, hand)
    }


def layout(hall):
    """Its tables' columns, its indexes and its triggers."""
    with closing(sqlite3.connect(hall.home / "hall.sqlite3")) as database:
        return set(
            database.execute(
                "SELECT part.name, c.name, c.type, c.[notnull] FROM sqlite_master AS part "
                "LEFT JOIN pragma_table_info(part.name) AS c WHERE part.name NOT LIKE 'sqlite_%'"
            )
        )


def test_the_data_folder_opens_whole_and_its_open_hand_ends_well(release, facts, old_hall):
    lasting = [note for note in facts["answers"] if not note.get("dated")]
    assert list(visiting.differences(old_hall, lasting, changed_games(facts))) == []
    assert set(visiting.metric_names(old_hall)) >= set(facts["metrics"]) > set()
    assert visiting.finish(old_hall, facts["open_hand"]) or release != CURRENT
    if release != _FIRST:
        check_what_the_first_release_lacked(old_hall, facts)
    assert "The ledger is sound" in succeeds(old_hall, "audit")


def check_what_the_first_release_lacked(hall, facts):
    club = facts["club_socket"]
    with hall.connect(club["path"], {"Authorization": f"Bearer {club['token']}"}) as socket:
        assert json.loads(socket.recv(30)).items() >= json.loads(club["first"]).items()
    changed = changed_games(facts)
    if facts["open_match"]["game"] not in changed:
        visiting.finish_match(hall, facts["open_match"])
    if facts["open_tournament"]["game"] not in changed:
        first, _second = visiting.finish_tournament(hall, facts["open_tournament"])
        assert first["score"] > 0


def test_the_hands_that_a_release_stored_give_insight(facts, old_hall):
    hands = (note for note in facts["answers"] if note["token"] and hands_in({"answers": [note]}))
    played = {note["reply"]["game"]: note["token"] for note in hands if not note["reply"]["result"]["void"]}
    assert len(played) >= 15
    for game, token in played.items():
        reply = old_hall.request("GET", f"/api/v1/me/insights/{game}/", {"Authorization": f"Bearer {token}"})
        assert reply.json()["hands"], game


def test_a_lost_bean_is_noticed(facts, old_hall):
    wallet = next(note for note in facts["answers"] if note["token"] and note["request"].endswith("/wallet/"))
    wallet["reply"]["balance"] += 1
    (noticed,) = visiting.differences(old_hall, [wallet])
    assert "reply.balance was" in noticed


def test_the_server_takes_the_recorded_frames_and_answers_as_it_did(old_hall, frames):
    assert len(frames.keys() & GAMES.keys()) >= 15
    kinds = {frame["type"] for each in frames.values() for _socket, _way, frame in each["lines"]}
    assert kinds >= {"state", "ack", "error", "pong", "said", "closed"}
    for name, transcript in frames.items():
        try:
            transcripts.replay(old_hall, transcript)
        except transcripts.Broken as fault:
            pytest.fail(f"{name}, {fault}")


def test_a_players_own_socket_sends_the_recorded_fields(release, old_hall):
    today = own_socket.shape(own_socket.listen(old_hall))
    assert list(Comparison().gaps(load(release, "own_socket.json"), today)) == []


@pytest.mark.parametrize(
    ("complaint", "way", "kind", "edit"),
    [
        ("mood is gone", "got", "state", lambda frame: frame.update(mood="calm")),
        ("events has lost", "got", "state", lambda frame: frame["events"].append({"type": "bell"})),
        ("names another prompt", "got", "error", lambda frame: frame.update(prompt=1)),
        ("seats.ready was True", "sent", "ready", lambda frame: frame.update(type="sit_out", on=True)),
    ],
)
def test_a_changed_frame_is_noticed(old_hall, frames, complaint, way, kind, edit):
    transcript = copy.deepcopy(frames["niuniu-all"])
    for _socket, direction, frame in transcript["lines"]:
        if (direction, frame["type"]) == (way, kind) and frame.get("code") in (None, "stale_prompt"):
            edit(frame)
    with pytest.raises(transcripts.Broken, match=complaint):
        transcripts.replay(old_hall, transcript, patience=0)


def test_the_backup_restores_and_an_outdated_hand_is_refunded(release, facts, old_hall, new_hall):
    hall = new_hall(BOWANG_BACKUP_PASSPHRASE=facts.get("passphrase", ""))
    (backup,) = (FOLDER / release).glob("hall.bowang*")
    assert "The ledger is sound" in succeeds(hall, "restore", backup)
    assert layout(hall) == layout(old_hall), "a released migration has been edited"
    if release != _FIRST:
        hall.share_static_files()
    hall.start(program=rigged.program(facts["made_at_ms"], changed_rules=facts["open_hand"]["game"]))

    # Its clock shows the day of the recording, so the dated answers are asked too.
    # The shared pages and verifications are made from the hands' documents, which are compared whole.
    stored = [note for note in facts["answers"] if "/shared/" not in note["request"] and not note["body"]]
    assert list(visiting.differences(hall, stored)) == []
    me = hall.request("GET", "/api/v1/me/", {"Cookie": facts["cookie"]["header"]}).json()
    assert me.items() >= facts["cookie"]["me"].items()
    assert not visiting.finish(hall, facts["open_hand"])
    assert "Traceback" not in hall.output


def test_downloaded_hands_verify_unless_their_rules_have_changed(facts, tmp_path, capsys):
    assert len({hand["game"] for hand in hands_in(facts)}) >= 15
    for hand in hands_in(facts):
        if hand["game"] not in changed_games(facts):
            (file := tmp_path / "hand.json").write_text(json.dumps(hand))
            verify.main([str(file)])
            assert "No fault found" in capsys.readouterr().out
