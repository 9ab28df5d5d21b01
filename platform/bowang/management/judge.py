"""`bowang judge`: one verdict for each line of JSON."""

import argparse
import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from games.registry import REFEREES
from games.rules.contract import Illegal, Json
from games.rules.listing import Referee

LONGEST_LINE = 64 * 1024


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("bowang judge", description="Score hands given as JSON Lines.")
    parser.add_argument("kind", choices=sorted(REFEREES), type=str.lower, metavar="KIND", help="%(choices)s")
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="standard input if left out")
    options = parser.parse_args(arguments)
    try:
        with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as source:
            for line in _lines(source):
                verdict = json.dumps(_verdict(REFEREES[options.kind], line), ensure_ascii=False)
                _write(verdict)
    except BrokenPipeError:
        # The reader has what it wanted. This keeps Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"bowang: cannot read {options.file}: {error.strerror}")


def _write(verdict: str) -> None:
    try:
        sys.stdout.buffer.write(verdict.encode(errors="replace") + b"\n")
        sys.stdout.buffer.flush()
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno == errno.EINVAL:
            raise BrokenPipeError from None
        raise


def _lines(source: BinaryIO) -> Iterator[str | None]:
    """The lines that are not blank, and None for each that is too long."""
    assert isinstance(source, io.BufferedReader)
    utf16 = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(source, "utf-16" if utf16 else "utf-8", "replace" if utf16 else "surrogateescape")
    while line := text.readline(LONGEST_LINE + 1):
        if len(line) > LONGEST_LINE:
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
            yield None
        elif line := _as_text(line).lstrip("\ufeff").strip():
            yield line


def _as_text(line: str) -> str:
    """What is not UTF-8 is taken for GBK, as Chinese Windows saves it."""
    raw = line.encode(errors="surrogateescape")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("gb18030", "replace")


def _verdict(referee: Referee, line: str | None) -> Json:
    try:
        return referee(_input(line))
    except Illegal as error:
        return {"error": {"code": error.code, "message": error.message}}


def _input(line: str | None) -> Json:
    if line is None:
        raise Illegal("too_large", f"A line may hold {LONGEST_LINE} characters.")
    try:
        case = json.loads(line)
    except (ValueError, RecursionError):
        raise Illegal("bad_json", "This line is not JSON.") from None
    if not isinstance(case, dict) or not isinstance(given := case.get("input"), dict):
        raise Illegal("no_input", 'Each line needs an "input" object.')
    return given
