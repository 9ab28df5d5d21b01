"""An organiser's evening on Windows, under Wine: from a downloaded ZIP to a restored backup."""

import re
import shutil
import signal
import socket
from contextlib import ExitStack

import pytest

from games.registry import GAMES
from tests.support.hall import ROOT, deal, eventually, play
from tests.support.migrated import migrated_home
from tests.support.wine import FOLDER, Windows

pytestmark = pytest.mark.timeout(900)

DOUBLE_CLICK = ("cmd", "/c", "bowang.bat")
# Without the launcher, which turns on Python's UTF-8 mode.
BOWANG = (r".venv\Scripts\python.exe", "manage.py")
BACKUP = rf"C:\{FOLDER}\周五 (2).bowang"


@pytest.fixture
def windows(tmp_path):
    with Windows(tmp_path / "windows").running() as running:
        yield running
    shutil.rmtree(running.top)


def serving(windows):
    """The Python in .venv only starts this one."""
    (process,) = [each for each in windows.processes("manage.py serve") if ".venv" not in each.cmdline()[0]]
    return process


def practising(hall, game):
    player = hall.guest()
    deal(player.sit(player.api("POST", "practice/", game=game)["table"]))
    return player


def position(player):
    """When it is the player's turn."""
    return player.until(lambda state: state["prompt"])["view"]["moves"]


def after_a_move(player):
    position(player)
    player.answer(GAMES["xiangqi"].bot(*(player.state[each] for each in ("view", "seat", "prompt"))))
    return position(player)


def check_the_files(hall):
    page = hall.request("GET", "/", {"Accept-Language": "zh-CN"}).text
    assert "斗地主" in page
    for name, kind in (("css", "text/css"), ("js", "text/javascript")):
        for address in set(re.findall(rf'"(/static/[^"]+\.{name})"', page)):
            reply = hall.request("GET", address).raise_for_status()
            assert reply.headers["Content-Type"].startswith(kind)
            assert name == "js" or "@import" not in reply.text
    assert hall.request("GET", "/static/kit/joined.js").status_code == 200
    assert hall.request("GET", "/static/no%3Cname%3F.js").status_code == 404


def test_from_a_zip_to_a_restored_backup(windows):
    windows.folder.mkdir()
    shutil.copy(ROOT / "bowang.bat", windows.folder)
    assert "Unpack the ZIP first" in windows.run(*DOUBLE_CLICK, status=1)
    windows.unpack()
    launcher = (windows.folder / "bowang.bat").read_bytes()
    assert launcher.count(b"\n") == launcher.count(b"\r\n")
    assert "Install Python 3.13" in windows.run(*DOUBLE_CLICK, status=1)

    windows.install_python()
    windows.fetch_wheels()
    # The restore, below, runs every migration on Windows.
    shutil.copytree(migrated_home(), windows.drive / "用户 甲/.bowang")
    (windows.drive / "browser.bat").write_bytes(b"@echo %1 >C:\\browsed\r\n")
    windows.environment |= {
        "BROWSER": r"C:\browser.bat",
        "BOWANG_HOME": r"C:\用户 甲\.bowang",
        "BOWANG_PACE": "0",
        "BOWANG_BACKUPS_KEPT": "0",
    }
    hall = windows.start(*DOUBLE_CLICK).await_hall()
    assert "正在安装" in hall.output
    browsed = windows.drive / "browsed"
    opened = eventually(lambda: browsed.exists() and browsed.read_text())
    link = re.match(rf"{hall.url}(/account/first-admin/\S+)", opened)[1]
    assert hall.request("GET", link).status_code == 200
    assert "已经在另一个窗口里运行" in windows.run(*DOUBLE_CLICK, status=1)
    check_the_files(hall)

    with ExitStack() as crowd:
        # More than `select` takes at once there.
        for _ in range(600):
            crowd.enter_context(socket.create_connection(("127.0.0.1", hall.port)))
        assert play(guest := practising(hall, "doudizhu")) > 0
        assert sum(guest.state["result"]["points"]) == 0
    # A board's clock is long enough for a slow backup.
    saved = after_a_move(player := practising(hall, "xiangqi"))
    windows.run(*BOWANG, "backup", BACKUP)
    last_seen = after_a_move(player)

    assert windows.processes("games.bots.runtime")
    serving(windows).kill()
    hall.finish()
    eventually(lambda: not windows.processes("python.exe"))
    assert "Traceback" not in hall.output

    player.hall = hall = windows.start(*BOWANG, "serve", "--port", "0").await_hall()
    assert "博王棋牌" in hall.output
    assert position(player.sit()) == last_seen != saved
    assert after_a_move(player) != last_seen
    serving(windows).send_signal(signal.SIGINT)
    assert hall.finish() == 0
    assert hall.output.endswith("Ctrl-C stops the hall.\nThe hall is closed.\n")
    eventually(lambda: not windows.processes("python.exe"))

    player.hall = hall = windows.start(*DOUBLE_CLICK, BACKUP, typed="y\n").await_hall()
    assert "Restored the hall" in hall.output
    assert "正在安装" not in hall.output
    assert position(player.sit()) == saved
