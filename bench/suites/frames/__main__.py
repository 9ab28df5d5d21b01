"""Count the frames that a deal and a win drop in Chromium, with its CPU slowed four times."""

import argparse
import json
import os
import shutil
import tempfile
from pathlib import Path

import django

from bench.surroundings import clean_environment

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/frames", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    chromium = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *BROWSERS))), None)
    if not chromium:
        parser.error("it needs Chromium: install it, or name it in CHROMIUM")

    with tempfile.TemporaryDirectory(prefix="bowang-frames-") as scratch:
        inherited = clean_environment()
        os.environ.clear()
        home = str(Path(scratch, "hall"))
        os.environ.update(inherited, BOWANG_HOME=home, DJANGO_SETTINGS_MODULE="bowang.settings")
        django.setup()
        from bench.suites.frames import hands, runs

        dropped = runs.measure(chromium, hands.ONE_OF_EACH_FAMILY)
    if options.json:
        print(json.dumps({"slowdown": runs.SLOWDOWN, "share_dropped": dropped}))
        return
    print(f"Frames dropped, with the CPU slowed {runs.SLOWDOWN} times")
    for game, shares in dropped.items():
        print(f"{game}: {', '.join(f'{scene} {share:.1%}' for scene, share in shares.items())}")


if __name__ == "__main__":
    main()
