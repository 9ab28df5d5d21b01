"""What an operator meets when the data folder is damaged or the disk is full, and the ways on."""

import sqlite3
import subprocess
from contextlib import closing

from tests.compatibility.releases import FOLDER
from tests.support.backups import refusal, succeeds
from tests.support.hall import BOWANG, eventually

BACKUP = FOLDER / "0.1.0" / "hall.bowang"


def zero_the_first_page_of(table, file):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(bytes(4096))


def test_a_zeroed_page_turns_health_red_stops_the_commands_and_yields_to_a_restore(new_hall, tmp_path):
    hall = new_hall().start()
    player, file = hall.guest(), hall.home / "hall.sqlite3"
    eventually(lambda: player.api("GET", "wallet/")["balance"])
    zero_the_first_page_of("wallet_account", file)
    assert player.request("GET", "wallet/").json()["error"]["code"] == "busy"
    assert hall.request("GET", "/healthz").status_code == 503
    assert "bowang restore" in hall.output
    hall.kill()

    for command in (["serve", "--port", hall.port], ["audit"], ["backup", tmp_path / "new.bowang"]):
        assert "bowang restore FILE --replace" in refusal(hall, *command)
    assert not (tmp_path / "new.bowang").exists()
    damaged = file.read_bytes()
    # Whatever else is wrong with the folder.
    (hall.home / "secret_key").write_bytes(b"\xff")
    assert "The ledger is sound" in succeeds(hall, "restore", BACKUP, "--replace")
    assert next(hall.home.glob("replaced_*/hall.sqlite3")).read_bytes() == damaged

    (hall.home / "secret_key").unlink()
    assert "bowang accept_key" in refusal(hall, "serve", "--port", hall.port)
    assert "new secret key" in succeeds(hall, "accept_key")
    assert hall.start().request("GET", "/healthz").status_code == 200


def test_a_full_disk_gets_one_line(new_hall):
    hall = new_hall()
    hall.furnish()
    full = ["sh", "-c", 'ulimit -f 0 && exec "$@"', "sh", *BOWANG, "serve", "--port", "0"]
    done = subprocess.run(full, env=hall.environment, capture_output=True, text=True, timeout=180)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    assert "Free some space" in done.stderr
