"""The wheel, installed alone in an environment that borrows the dependencies but cannot see the checkout."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.hall import ROOT, deal, play

PACKAGES = ("bowang", "accounts", "wallet", "games", "lobby")
# Where the wheel puts each of the checkout's folders.
FOLDERS = {name: name for name in PACKAGES[1:]} | {
    "platform/bowang": "bowang",
    "templates": "bowang/templates",
    "static": "bowang/static",
}


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder):
    """Returns the new environment's site-packages."""
    output(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--isolated", "--python", folder / "bin/python"]
    output(*pip, "install", "--no-index", "--no-deps", "--no-compile", *folder.glob("*.whl"))
    (site,) = folder.glob("lib/*/site-packages")
    # Python does not read the .pth files of a folder that is added so, and the checkout is in one of those.
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return site


def test_the_wheel_is_a_whole_hall(tmp_path, new_hall):
    site, scripts = install(tmp_path / "venv"), tmp_path / "venv/bin"
    for source, target in FOLDERS.items():
        files = [path for path in (ROOT / source).rglob("[!.]*") if path.is_file() and path.suffix != ".pyc"]
        assert [
            path for path in files if not (site / target / path.relative_to(ROOT / source)).exists()
        ] == []

    hall = new_hall(PATH=str(scripts), PYTHONPATH="")
    where = f"import sys; print(*(__import__(name).__path__[0] for name in {PACKAGES}), *sys.path, sep='\\n')"
    paths = output(scripts / "python", "-c", where, env=hall.environment, cwd=tmp_path).splitlines()
    assert [Path(path) for path in paths[: len(PACKAGES)]] == [site / name for name in PACKAGES]
    assert not {str(ROOT), str(ROOT / "platform")} & set(paths)
    assert output(scripts / "bowang", "--version", env=hall.environment).startswith("bowang 0.")

    elsewhere = ["/bin/sh", "-c", 'cd / && exec "$0" "$@"', scripts / "bowang"]
    hall.start(program=elsewhere, from_nothing=True)
    assert "斗地主" in hall.request("GET", "/", {"Accept-Language": "zh-CN"}).text
    assert "鬥地主" in hall.request("GET", "/games/doudizhu/rules/", {"Accept-Language": "zh-TW"}).text
    assert hall.request("GET", "/static/art/icon.svg").content == (ROOT / "static/art/icon.svg").read_bytes()
    manifest = hall.request("GET", "/manifest.webmanifest").json()
    for picture in manifest["icons"] + manifest["screenshots"]:
        assert hall.request("GET", picture["src"]).headers["Content-Type"].startswith("image/")
    player = hall.guest()
    ladders = player.api("GET", "puzzles/")["ladders"]
    assert [player.api("GET", f"puzzles/{each['kind']}/1/")["number"] for each in ladders] == [1] * 4
    deal(player.sit(player.api("POST", "practice/", game="mahjong2")["table"]))
    assert play(player) > 0
    assert sum(player.state["result"]["points"]) == 0
    # Its hands are played by child processes, which must find the packages too.
    contest = ["arena", "niuniu", "--bot", "easy", "--deals", "10", "--jobs", "1", "--json"]
    assert json.loads(output(*elsewhere, *contest, env=hall.environment))["deals"] == 10
    assert "Traceback" not in hall.output
