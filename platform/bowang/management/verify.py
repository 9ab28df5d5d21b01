"""`bowang verify`: check a downloaded hand, with no hall."""

import argparse
import json
import re
import sys
from pathlib import Path
from typing import NoReturn

from games.registry import GAMES
from games.rules import verifying
from games.rules.contract import Json

LARGEST_FILE = 8 * 1024 * 1024
_MARKS = {True: "ok", False: "FAULT", None: "skipped"}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "bowang verify",
        description="Check a hand that was downloaded from a hall.",
        epilog="Exits 0 if the hand is sound, 1 if it has a fault, and 2 if it cannot be checked.",
    )
    parser.add_argument("file", nargs="?", default="-", help="standard input if left out")
    document = _hand(_read(parser.parse_args(arguments).file))
    listing = GAMES[document["game"]].listing
    checks = verifying.checks(listing.game, document)
    if all(check.passed is None for check in checks if check.id != "seed") and checks[0].passed is not False:
        _give_up(checks[-1].message)

    commitment = document["result"]["commitment"]
    print(f"{listing.name}, {len(document['steps']) - 1} steps")
    # Nothing from the file reaches the terminal unless it is plainly a hash.
    print("Commitment:", commitment if re.fullmatch("[0-9a-f]{64}", commitment) else "not a SHA-256 hash")
    for check in checks:
        print(f"{_MARKS[check.passed]:8}{check.message % {'step': check.step}}")
    if checks[-1].passed is False:
        sys.exit(1)
    print("No fault found. Compare the commitments with those that you were sent before you played.")


def _read(name: str) -> bytes:
    try:
        if name == "-":
            raw = sys.stdin.buffer.read(LARGEST_FILE + 1)
        else:
            with Path(name).open("rb") as source:
                raw = source.read(LARGEST_FILE + 1)
    except OSError as error:
        _give_up(f"Cannot read {name!r}: {error.strerror}.")
    if len(raw) > LARGEST_FILE:
        _give_up(f"This file is too large to be a hand: the limit is {LARGEST_FILE >> 20} MiB.")
    return raw


def _hand(raw: bytes) -> Json:
    try:
        # Only nicknames are not ASCII, so a file saved as GBK loses nothing that is checked.
        document: Json = json.loads(raw.decode(json.detect_encoding(raw), "replace"))
        game = verifying.game_of(document)
    except verifying.TooNew:
        _give_up("This hand was made by a newer release of Bowang. Upgrade first.")
    except (ValueError, RecursionError, verifying.NotAHand):
        _give_up('This is not a hand. Use the file from "Download this hand".')
    if game not in GAMES:
        _give_up("This hand is of a game that this version of Bowang does not have.")
    if not verifying.same_rules(GAMES[game].listing.game, document):
        _give_up("This hand was played under other rules. Check it with the version of Bowang that dealt it.")
    return document


def _give_up(reason: str) -> NoReturn:
    print(f"bowang: {reason}", file=sys.stderr)
    sys.exit(2)
