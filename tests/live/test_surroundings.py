"""A hall that is started in a folder of strangers' files, and with few open files allowed."""

import resource
import sys
from importlib.metadata import packages_distributions

from tests.support.hall import BOWANG, deal


def test_it_runs_no_file_of_the_current_folder_and_raises_its_own_limit(new_hall, tmp_path):
    hall, ran = new_hall(), tmp_path / "ran"
    hall.started_in = tmp_path / "downloads"
    hall.started_in.mkdir()
    # Libraries look for the first two, which are not installed.
    for name in ("h2", "celeryconfig", "games", *sys.stdlib_module_names, *packages_distributions()):
        if name.isidentifier():
            (hall.started_in / f"{name}.py").write_text(f"open({str(ran)!r}, 'w').write(__name__)")
    hall.start(program=["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *BOWANG])

    player = hall.guest()
    player.sit(player.api("POST", "practice/", game="mahjong2")["table"])
    deal(player)
    prompt = player.until(lambda state: state["prompt"])["prompt"]["id"]
    # The expert thinks in a child process.
    assert hall.request(
        "GET", f"/api/v1/tables/{player.table}/advice/?prompt={prompt}", player.headers
    ).is_success
    assert not ran.exists(), ran.read_text()

    soft, hard = resource.prlimit(hall.process.pid, resource.RLIMIT_NOFILE)
    assert soft == min(hard, 2**20)
