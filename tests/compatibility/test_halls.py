"""Each release's hall, opened by today's `bowang serve` from its data folder and from its backup."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from bowang import verify
from games.registry import GAMES
from games.rules import verifying
from tests.compatibility import rigged, visiting
from tests.compatibility.releases import CURRENT, FOLDER, RELEASES, load
from tests.support.backups import succeeds
from tests.support.hall import Hall

DAY_MS = 24 * 3600 * 1000
pytestmark = pytest.mark.xdist_group("recorded halls")


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return load(release, "hall.json.xz")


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


@pytest.fixture(scope="module")
def halls(release, tmp_path_factory):
    """The data folder, twenty years on. And the backup, a day on, with the open hand's rules changed."""
    facts, folder = load(release, "hall.json.xz"), tmp_path_factory.mktemp("halls")
    kept, restored = (
        Hall(folder / "kept", BOWANG_METRICS_TOKEN=visiting.METRICS_TOKEN),
        Hall(folder / "restored"),
    )
    with zipfile.ZipFile(FOLDER / release / "home.zip") as archive:
        archive.extractall(kept.home)
    try:
        assert "The ledger is sound" in succeeds(restored, "restore", FOLDER / release / "hall.bowang")
        kept.start(program=rigged.program(facts["made_at_ms"] + 20 * 365 * DAY_MS))
        restored.start(program=rigged.program(facts["made_at_ms"] + DAY_MS, facts["open_hand"]["game"]))
        yield kept, restored
    finally:
        kept.kill()
        restored.kill()
    assert "Traceback" not in kept.output + restored.output


def test_the_data_folder_opens_whole_and_its_open_hand_ends_well(release, facts, halls):
    hall, _restored = halls
    assert list(visiting.differences(hall, facts["answers"], changed_games(facts))) == []
    assert set(visiting.metric_names(hall)) >= set(facts["metrics"]) > set()
    assert visiting.finish(hall, facts["open_hand"]) or release != CURRENT
    assert "The ledger is sound" in succeeds(hall, "audit")


def test_the_backup_restores_whole_and_its_outdated_hand_is_refunded(facts, halls):
    _kept, hall = halls
    # The shared pages and verifications are made from the hands' documents, which are compared whole.
    stored = [note for note in facts["answers"] if "/shared/" not in note["request"]]
    assert list(visiting.differences(hall, stored)) == []
    me = hall.request("GET", "/api/v1/me/", {"Cookie": facts["cookie"]["header"]}).json()
    assert me.items() >= facts["cookie"]["me"].items()
    assert not visiting.finish(hall, facts["open_hand"])


def test_no_released_migration_has_been_edited(halls):
    """A restore builds its tables from the migrations as they are today; the data folder has the old ones."""
    kept, restored = halls
    assert layout(kept) == layout(restored)


def test_a_lost_bean_is_noticed(facts, halls):
    wallet = next(note for note in facts["answers"] if note["token"] and note["request"].endswith("/wallet/"))
    wallet["reply"]["balance"] += 1
    (noticed,) = visiting.differences(halls[0], [wallet])
    assert "reply.balance was" in noticed


def test_downloaded_hands_verify_unless_their_rules_have_changed(facts, tmp_path, capsys):
    assert len({hand["game"] for hand in hands_in(facts)}) >= 15
    for hand in hands_in(facts):
        if hand["game"] not in changed_games(facts):
            (file := tmp_path / "hand.json").write_text(json.dumps(hand))
            verify.main([str(file)])
            assert "No fault found" in capsys.readouterr().out
