"""Bring the translation catalogues in line with the source. Needs GNU gettext.

A game's messages go to `locale` beside its rules, or else to its family's. The rest are the hall's.
"""

import argparse
import os
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import django
import polib
from django.conf import settings
from django.core.management import call_command
from django.core.management.commands import makemessages

ROOT = Path(__file__).resolve().parent.parent
HALL = Path("platform/bowang/locale")
RULES = Path("games/rules")
GAME_TREES = [RULES, Path("games/bots"), Path("static/games"), Path("templates/games")]
LOCALES = ["zh_Hans", "zh_Hant"]


def catalogue_files(root: Path = ROOT) -> list[Path]:
    return [path for top in (HALL, RULES) for path in sorted((root / top).rglob("*.po"))]


def catalogue_of(source: Path) -> Path:
    """The folder that holds a source file's messages. Both are relative to the checkout."""
    for tree in GAME_TREES:
        if source.is_relative_to(tree):
            packages = [name.replace("-", "_") for name in source.parent.relative_to(tree).parts]
            for depth in (2, 1):
                if (ROOT / (folder := RULES.joinpath(*packages[:depth], "locale"))).is_dir():
                    return folder
    return HALL


def wording(entry: polib.POEntry) -> str:
    """Chinese has one plural form."""
    return entry.msgstr or entry.msgstr_plural.get(0, "")


def conflicts(paths: Iterable[Path]) -> list[str]:
    """Catalogues are merged when they are compiled, so a message can have only one translation."""
    found: dict[tuple[str, str, str], dict[str, Path]] = defaultdict(dict)
    for path in paths:
        for entry in polib.pofile(str(path)).translated_entries():
            found[_locale(path), path.name, entry.msgid_with_context][wording(entry)] = path
    return [
        f"{message!r} is " + " but ".join(f"{text!r} in {path}" for text, path in places.items())
        for (_, _, message), places in found.items()
        if len(places) > 1
    ]


def render(entries: Iterable[polib.POEntry], locale: str) -> str:
    """Sorted, and without gettext's dated header, so that a file changes only when a message does."""
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Language": locale,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=1; plural=0;",
    }
    catalogue.extend(sorted(entries, key=lambda entry: (entry.msgctxt or "", entry.msgid)))
    return str(catalogue)


def _locale(path: Path) -> str:
    return path.parent.parent.name


class Extractor(makemessages.Command):
    """Django's, but it sorts the sources by `catalogue_of`, and collects the messages for `updated`."""

    def __init__(self, only: Path) -> None:
        super().__init__()
        self.only = only
        self.found: dict[Path, polib.POFile] = {}

    def find_files(self, root: str) -> list[Any]:
        sources, folders = [], set()
        for source in super().find_files(root):
            if (folder := ROOT / catalogue_of(Path(source.path))).is_relative_to(self.only):
                source.locale_dir = str(folder)
                sources.append(source)
                folders.add(str(folder))
        self.locale_paths = sorted(folders)
        return sources

    def write_po_file(self, potfile: str, locale: str) -> None:
        path = Path(potfile).parent / locale / "LC_MESSAGES" / f"{self.domain}.po"
        self.found[path] = polib.pofile(potfile)


def updated(only: Path) -> dict[Path, str | None]:
    """What each file should hold. A message that is new to one takes the wording that another has."""
    extractor = Extractor(only)
    for domain in ("django", "djangojs"):
        ignored = ["node_modules", "tests", "docs", "scripts"]
        options = {"no_location": True, "ignore_patterns": ignored, "verbosity": 0}
        call_command(extractor, domain=domain, locale=LOCALES, **options)
    old = {
        path: {each.msgid_with_context: wording(each) for each in polib.pofile(str(path)) if wording(each)}
        for path in catalogue_files()
    }
    texts: dict[Path, str | None] = {path: None for path in old if path.is_relative_to(only)}
    for path, entries in extractor.found.items():
        known: dict[str, str] = {}
        # The last one wins: this file, then the others of its domain.
        for other in sorted(old, key=lambda each: (each == path, each.name == path.name)):
            known |= old[other] if _locale(other) == _locale(path) else {}
        for entry in entries:
            text = known.get(entry.msgid_with_context, "")
            entry.msgstr, entry.msgstr_plural = ("", {0: text}) if entry.msgid_plural else (text, {})
        texts[path] = render(entries, _locale(path))
    return texts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, help="only the catalogues below this")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if one is out of date")
    arguments = parser.parse_args()
    only = arguments.folder.resolve()
    if not only.is_dir() or not only.is_relative_to(ROOT):
        parser.error(f"{arguments.folder} is not a folder of this checkout")
    os.chdir(ROOT)
    settings.configure(LOCALE_PATHS=[ROOT / HALL])
    django.setup()
    faults = []
    for path, text in updated(only).items():
        if text == (path.read_text(encoding="utf-8") if path.exists() else None):
            continue
        if arguments.check:
            faults.append(f"{path.relative_to(ROOT)} is out of date. Run scripts/update_messages.py.")
        elif text is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    faults += [f"{each}. Make them agree, or give one a context." for each in conflicts(catalogue_files())]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
