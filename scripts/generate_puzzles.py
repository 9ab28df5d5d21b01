"""Make the puzzles' data files from their seeds, or prove the committed ones again.

usage: python scripts/generate_puzzles.py [--prove] [KIND ...]
"""

import argparse
import sys
from importlib import import_module

from games.puzzles.catalogue import KINDS
from games.puzzles.contract import DATA
from games.puzzles.making import data_file
from games.puzzles.proving import faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"{', '.join(KINDS)}; all by default")
    parser.add_argument("--prove", action="store_true", help="solve every puzzle again, and write nothing")
    arguments = parser.parse_args()
    if unknown := set(arguments.kinds) - set(KINDS):
        parser.error(f"unknown kind: {', '.join(sorted(unknown))}")
    has_failed = False
    for name in arguments.kinds or KINDS:
        kind, generator = KINDS[name], import_module(f"games.puzzles.{name}.generator")
        if not arguments.prove:
            (DATA / f"{name}.tsv").write_text(data_file(name, generator.make), "ascii", newline="\n")
        for puzzle in kind.puzzles if arguments.prove else ():
            for fault in faults(kind, puzzle, generator.prove):
                print(f"{name} {puzzle.number}: {fault}", file=sys.stderr)
                has_failed = True
        print(f"{name}: {len(kind.puzzles)} puzzles")
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
