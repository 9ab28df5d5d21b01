"""The demo's own data folder. It is chosen before Django starts, so nothing can reach the real hall."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from bowang.config import environment

MARK = "this-is-a-demo"
_OF_THE_REAL_HALL = (
    *("DATABASE_URL", "REDIS_URL", "BOWANG_SECRET_KEY"),
    *("BOWANG_STRIPE_", "BOWANG_ALIPAY_", "BOWANG_WECHAT_"),
)


def add_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--folder", type=Path, help="for its data; default: BOWANG_HOME with -demo added")


def enter(arguments: list[str]) -> None:
    parser = ArgumentParser("bowang demo", add_help=False)
    add_argument(parser)
    real = Path(environment.text("BOWANG_HOME", "~/.bowang")).expanduser().resolve()
    folder = (parser.parse_known_args(arguments)[0].folder or Path(f"{real}-demo")).expanduser().resolve()
    try:
        if not (folder / MARK).exists():
            if folder == real or (folder.exists() and any(folder.iterdir())):
                sys.exit(f"bowang: {folder} is not a demo's folder. Give --folder a new or empty one.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / MARK).touch()
    except OSError as error:
        sys.exit(f"bowang: cannot use {folder} for the demo ({error.strerror}). Give --folder another.")
    for name in [name for name in os.environ if name.startswith(_OF_THE_REAL_HALL)]:
        del os.environ[name]
    os.environ["BOWANG_HOME"] = str(folder)
