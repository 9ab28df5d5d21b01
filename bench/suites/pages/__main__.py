"""Time the everyday pages in a large hall and in one a tenth of its size."""

import argparse
import json
import os
import tempfile
from pathlib import Path

import django

from bench.surroundings import clean_environment


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/pages", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="bowang-pages-") as scratch:
        inherited = clean_environment()
        os.environ.clear()
        os.environ.update(inherited, BOWANG_HOME=scratch, DJANGO_SETTINGS_MODULE="bowang.settings")
        django.setup()
        from bench.suites.pages import timing

        figures = timing.compare(Path(scratch))
    if options.json:
        print(json.dumps(figures))
        return
    for size, counts in figures["halls"].items():
        print(f"{size}: {', '.join(f'{count:,} {name}' for name, count in counts.items())}")
    for name, page in figures["pages"].items():
        ratio = "{median} × ({least} to {most})".format(**page["ratio"])
        print(f"{name}: {ratio}, {page['large_ms']['median']} ms against {page['small_ms']['median']} ms")


if __name__ == "__main__":
    main()
