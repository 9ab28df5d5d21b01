"""Records this version's public surface and a hall of its making: `python -m tests.compatibility.record`."""

import argparse
import json
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

import django

from tests.compatibility.releases import CURRENT, FOLDER, save
from tests.support.hall import BOWANG, Hall

_ID = "00000000-0000-4000-8000-000000000000"
LINKS = [
    "/",
    "/admin/",
    "/r/123456/",
    "/players/1/",
    f"/tables/{_ID}/",
    f"/score-cards/{_ID}/",
    *(
        f"{hand}{page}"
        for hand in (f"/hands/{_ID}/", f"/shared/{'0' * 32}/")
        for page in ("", "replay/", "verify/", "download/")
    ),
    "/games/mahjong2/rules/",
    "/wallet/orders/BW1/",
    *(f"/pay/notify/{channel}/" for channel in ("stripe", "alipay", "wechat")),
    "/api/v1/schema/",
    "/c/12345678/",
    "/clubs/1/",
    "/tournaments/1/",
    "/tournaments/1/screen/",
    f"/tournaments/pass/{'0' * 32}/",
    "/puzzles/daily/",
    "/puzzles/xiangqi/1/",
    "/study/replay/",
    f"/account/carry/{'0' * 32}/",
    "/.well-known/assetlinks.json",
]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=f"Record release {CURRENT} for the compatibility tests.")
    parser.add_argument("--overwrite", action="store_true", help="only until the release is out")
    target = FOLDER / CURRENT
    if not parser.parse_args(arguments).overwrite and target.exists():
        parser.exit(1, f"{CURRENT} is already recorded. If it is not yet released, add --overwrite.\n")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    with tempfile.TemporaryDirectory() as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        _record(draft, Path(scratch))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(draft, target, copy_function=shutil.copyfile)
    print(f"Recorded {CURRENT} in {sum(file.stat().st_size for file in target.iterdir()):,} bytes.")


def _record(folder, scratch):
    # These need Django to be set up.
    from bowang.server import schema
    from tests.compatibility import (
        arena,
        commands,
        own_socket,
        python_names,
        rigged,
        sample_hall,
        scenes,
        variables,
    )

    cases = {kind: [json.dumps({"input": given}), "{}"] for kind, given in commands.CASES.items()}
    names = {
        "python": python_names.describe(),
        "commands": commands.describe(),
        "judge": {
            kind: {"lines": lines, "printed": commands.judged(kind, lines, scratch)}
            for kind, lines in cases.items()
        },
        "settings": variables.describe(),
        "links": LINKS,
        "arena": {"arguments": arena.ARGUMENTS, "gave": arena.contest(BOWANG, arena.ARGUMENTS, scratch)},
    }
    save(folder / "names.json", names)
    save(folder / "openapi.json", schema.document())
    with _hall(scratch / "home") as hall:
        save(folder / "hall.json.xz", sample_hall.make(hall, folder))
    with _hall(scratch / "frames") as hall:
        save(folder / "frames.json.xz", scenes.record(hall.start(program=rigged.program(1_800_000_000_000))))
        save(folder / "own_socket.json", own_socket.shape(own_socket.listen(hall)))


@contextmanager
def _hall(home):
    hall = Hall(home, BOWANG_SIGNUPS_PER_HOUR="10000")
    try:
        yield hall
    finally:
        hall.kill()


if __name__ == "__main__":
    main()
