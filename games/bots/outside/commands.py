"""Turn a typed command line into the words that start a program, for the settings and the arena."""

import os
import shlex
import shutil
import sys
from pathlib import Path

Command = tuple[str, ...]

_DEBIANS_GAMES = "/usr/games"
"""Where Debian puts its engines. A service's PATH seldom has it."""


def find(program: str) -> str | None:
    found = shutil.which(
        Path(program).expanduser() if program.startswith("~") else program,
        path=os.pathsep.join([*os.get_exec_path(), _DEBIANS_GAMES]),
    )
    return found and str(Path(found).absolute())


def read(line: str) -> Command:
    """No shell is involved. Raises `ValueError`, with the reason."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        program, *arguments = lexer
    except ValueError:
        raise ValueError("it is empty, or a quotation mark is not closed") from None
    if not (found := find(program)):
        raise ValueError(f"{program} is not a program that can be run")
    return found, *arguments
