"""A backup of a running hall is that hall again, in a new folder or on another database."""

import gzip
import json
import re
import sqlite3
import zipfile
from contextlib import closing

import httpx
import psycopg
import pyrage
import pytest

from tests.compatibility.releases import FOLDER
from tests.support.backups import refusal, succeeds
from tests.support.hall import Client, deal, eventually, like_the_bot, play
from tests.support.office import PASSWORD, app_code, hire
from tests.support.servers import postgresql

TYPED, PLAIN = "老地方，每周六打牌。ＯＫ", "老地方,每周六打牌.OK"


def at(hall, client):
    moved = Client(hall, client.headers["Authorization"].removeprefix("Bearer "))
    return moved.sit(client.table)


def browser_of_a_guest(hall):
    """Its cookie is worth nothing without the secret key."""
    browser = httpx.Client(trust_env=False)
    browser.get(hall.url)
    browser.post(
        f"{hall.url}/games/mahjong2/practice/", headers={"X-CSRFToken": browser.cookies["csrftoken"]}
    )
    return browser


def test_a_hand_that_was_backed_up_in_play_is_finished_on_either_database(new_hall, tmp_path):
    old, file = new_hall("old").start(), tmp_path / "hall.bowang"
    browser, pair = browser_of_a_guest(old), old.matched_pair()
    deal(*pair)
    assert play(*pair, choose=like_the_bot, moves=2) == 2
    succeeds(old, "backup", file)
    hand = pair[0].state["hand"]
    old.kill()
    (sealed := tmp_path / "hall.age").write_bytes(pyrage.passphrase.encrypt(file.read_bytes(), PLAIN))

    with postgresql() as url, closing(browser):
        for new, source in [
            (new_hall("new", BOWANG_BACKUP_PASSPHRASE=TYPED), sealed),
            (new_hall("moved", DATABASE_URL=url), file),
        ]:
            assert "The ledger is sound" in succeeds(new, "restore", source)
            assert not list(new.home.glob(".restoring-*"))
            new.start()
            assert browser.get(f"{new.url}/history/").status_code == 200
            players = [at(new, client) for client in pair]
            assert (players[0].state["hand"], players[0].state["result"]) == (hand, None)
            play(*players, choose=like_the_bot)
            result = players[0].state["result"]
            assert not result["void"]
            assert not any(player["fled"] for player in result["players"])
            for player in players:
                paid = {"balance": 10_000 + result["beans"][player.state["seat"]], "held": 0}
                eventually(lambda player=player, paid=paid: player.api("GET", "wallet/") == paid)
            assert len(players[0].api("GET", f"hands/{hand}/")["steps"]) > 3
            assert new.guest().api("GET", "wallet/")["balance"] == 10_000
            succeeds(new, "audit")
            assert "Traceback" not in new.output

        assert "in use" in refusal(new_hall("another_node", DATABASE_URL=url), "restore", file, "--replace")
        new.kill()
        with psycopg.connect(url) as database, pytest.raises(psycopg.IntegrityError):
            database.execute("DELETE FROM wallet_entry")
    with (
        closing(sqlite3.connect(tmp_path / "new/hall.sqlite3")) as database,
        pytest.raises(sqlite3.IntegrityError),
    ):
        database.execute("DELETE FROM wallet_entry")


def send(browser, page, **fields):
    browser.get(page)
    return browser.post(page, data=fields | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]})


def test_an_old_hall_is_backed_up_before_it_is_migrated_and_its_download_is_encrypted(new_hall, tmp_path):
    hall = new_hall(BOWANG_BACKUPS_KEPT="7")
    with zipfile.ZipFile(FOLDER / "0.1.0" / "home.zip") as archive:
        archive.extractall(hall.home)
    (backups := hall.home / "backups").write_text("in the way")
    assert "not migrated" in refusal(hall, "migrate", "--skip-checks", "--verbosity=0")
    backups.unlink()

    hall.start()
    (before,) = backups.glob("*-upgrade.bowang")
    with gzip.open(before) as lines:
        applied = json.loads(lines.readline())["migrations"]
    assert ["core", "0001_initial"] in applied
    assert ["core", "0006_backup_status"] not in applied

    page, file = "/admin/core/backupstatus/", tmp_path / "hall.bowang.age"
    with httpx.Client(base_url=hall.url, trust_env=False, follow_redirects=True, timeout=120) as browser:
        send(browser, "/account/sign-in/", login=hire(hall), password=PASSWORD)
        asked = browser.get(f"{page}download/").url
        assert not asked.path.startswith(page)
        send(browser, asked, code=app_code())
        file.write_bytes(send(browser, f"{page}download/", passphrase=TYPED, again=TYPED).content)
        eventually(lambda: '"untried"' not in (backups / ".index.json").read_text(), 120)
        eventually(lambda: re.search("Trial restore (passed|failed)", browser.get(page).text))
        assert "Trial restore passed" in browser.get(page).text, hall.output
    assert file.read_bytes().startswith(b"age-encryption.org/v1\n-> scrypt ")
    assert "Traceback" not in hall.output
    plain = gzip.decompress(pyrage.passphrase.decrypt(file.read_bytes(), PLAIN))
    assert json.loads(plain.splitlines()[0])["secret_key"] == (hall.home / "secret_key").read_text()
