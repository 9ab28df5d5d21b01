"""Find the translation catalogues, and compile them into the data folder. `data_folder` calls this.

Compiling at start-up means that neither a checkout nor a wheel needs gettext.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib import resources
from pathlib import Path

import polib

from bowang.config import files

HALL = Path(__file__).parent.parent / "locale"
RULES = Path(str(resources.files("games"))) / "rules"
SCRIPTS = "djangojs"


def script_families() -> set[str]:
    return {family for family, folder in _game_catalogues() if any(folder.glob(f"*/*/{SCRIPTS}.po"))}


def script_domain(family: str) -> str:
    """The gettext domain with the script messages of the hall and of one family of games."""
    return f"{SCRIPTS}-{family}" if family else SCRIPTS


def compile_into(folder: Path) -> None:
    """A file that is damaged, or older than its sources, is made afresh."""
    parse = cache(lambda source: polib.pofile(str(source)))
    for name, sources in _sources().items():
        target = folder / name
        checksum = target.with_suffix(".sum")
        if not (target.exists() and checksum.exists() and checksum.read_bytes() == _sum(*sources, target)):
            target.parent.mkdir(parents=True, exist_ok=True)
            files.write_whole(target, _merged(sources, parse).to_binary())
            files.write_whole(checksum, _sum(*sources, target))


def _game_catalogues() -> list[tuple[str, Path]]:
    """Each with its family. It is the family's own, or one game's."""
    folders = sorted([*RULES.glob("*/locale"), *RULES.glob("*/*/locale")])
    return [(folder.relative_to(RULES).parts[0], folder) for folder in folders]


def _sources() -> dict[Path, list[Path]]:
    """The server reads every catalogue as one. A browser gets the hall's and one family's."""
    found: dict[Path, list[Path]] = defaultdict(list)
    for source in HALL.glob("*/LC_MESSAGES/*.po"):
        found[source.relative_to(HALL).with_suffix(".mo")].append(source)
    for family, catalogue in _game_catalogues():
        for source in catalogue.glob("*/LC_MESSAGES/*.po"):
            name = source.relative_to(catalogue).with_suffix(".mo")
            if source.stem == SCRIPTS:
                found.setdefault(name.with_stem(script_domain(family)), [*found[name]]).append(source)
            else:
                found[name].append(source)
    return found


def _merged(sources: list[Path], parse: Callable[[Path], polib.POFile]) -> polib.POFile:
    entries = {each.msgid_with_context: each for path in sources for each in parse(path) if each.translated()}
    merged = polib.POFile()
    merged.metadata = parse(sources[0]).metadata
    merged.extend(entries.values())
    return merged


def _sum(*paths: Path) -> bytes:
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest().encode()
