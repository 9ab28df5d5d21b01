"""Copy the sample game under a new name, and register it. `scripts/new-game` runs this."""

import argparse
import keyword
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import polib

from games.registry import GAMES
from games.rules.listing import Category
from scripts import update_messages
from scripts.update_messages import ROOT

REGISTRY = Path("games/registry.py")
# Not with the other contests, which are all run.
SAMPLE_CONTESTS = Path("scripts/sample_contests.py")
PACKAGE_TREES = ["games/rules", "games/bots", "tests/games"]
ASSET_TREES = ["static/games", "templates/games"]
LONGEST_NAME = 24
# Folders that stand beside the families and the games.
RESERVED = {"common", "locale", "rules", "runtime", "sample", "tables"}


class Refused(Exception):
    """The reason, for whoever ran the script."""


@dataclass(frozen=True)
class NewGame:
    family: str
    id: str

    @property
    def package(self) -> str:
        return self.id.replace("-", "_")

    @property
    def title(self) -> str:
        return self.id.replace("-", " ").title()

    def folder_in(self, tree: str) -> Path:
        return Path(tree, self.family, self.id if tree in ASSET_TREES else self.package)

    def renamed(self, text: str) -> str:
        """The sample's text, made this game's in one pass, so that no new name is renamed again."""
        category = Category(self.family) if self.family in list(Category) else Category.REGIONAL
        names = {
            "rules/sample/auction": f"rules/{self.family}/{self.package}",
            "sample/auction": f"{self.family}/{self.id}",
            "sample.auction": f"{self.family}.{self.package}",
            '"auction"': f'"{self.id}"',
            "AuctionGame": f"{self.title.replace(' ', '')}Game",
            "AuctionCoach": f"{self.title.replace(' ', '')}Coach",
            "Auction": self.title,
            "Category.REGIONAL": f"Category.{category.name}",
        }
        return re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], text)


SAMPLE = NewGame("sample", "auction")


def check(game: NewGame) -> None:
    if not re.fullmatch("[a-z]+", game.family):
        raise Refused(f"A family is one lower-case word, such as tricks. {game.family!r} is not.")
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", game.id):
        raise Refused(
            "An id is lower-case letters and digits, from a letter, with hyphens between words, "
            f"such as sheng-ji. {game.id!r} is not."
        )
    for name in (game.family, game.id):
        if len(name) > LONGEST_NAME:
            raise Refused(f"{name!r} is longer than {LONGEST_NAME} characters.")
        if keyword.iskeyword(name) or name in RESERVED:
            raise Refused(f"{name!r} is reserved. Choose another name.")
    names = {listing.name.lower().replace("-", " ") for listing, _bots in GAMES.values()}
    if game.id in (*GAMES, SAMPLE.id) or game.title.lower() in names:
        raise Refused(f"There is already a game called {game.id!r}.")
    folders = [game.folder_in(tree) for tree in PACKAGE_TREES + ASSET_TREES]
    # A package would hide a module of the same name.
    modules = [each.with_suffix(".py") for folder in folders for each in (folder, folder.parent)]
    for path in [*folders, *modules, _contests_path(game)]:
        if (ROOT / path).exists():
            raise Refused(f"{path} is in the way.")


def files_of(game: NewGame) -> dict[Path, str]:
    """All that is new, relative to the checkout."""
    files = {}
    for tree in PACKAGE_TREES + ASSET_TREES:
        sample = ROOT / SAMPLE.folder_in(tree)
        for source in sorted(sample.rglob("[!.]*")):
            if source.is_file() and source.suffix != ".pyc":
                copy = _catalogue(game, source) if source.suffix == ".po" else game.renamed(_read(source))
                files[game.folder_in(tree) / source.relative_to(sample)] = copy
    types = [
        Path("scripts/types", each.folder_in("games/rules")).with_suffix(".d.ts") for each in (SAMPLE, game)
    ]
    files[types[1]] = game.renamed(_read(ROOT / types[0]))
    files[_contests_path(game)] = game.renamed(_read(ROOT / SAMPLE_CONTESTS))
    families = {
        "games/rules": f"{game.family.title()} games: a folder of rules for each game.",
        "games/bots": f"The bots and coaches of the games in `games.rules.{game.family}`.",
    }
    for tree, docstring in families.items():
        if not (ROOT / (path := Path(tree, game.family, "__init__.py"))).exists():
            files[path] = f'"""{docstring}"""\n'
    return files


def registered(game: NewGame, registry: str) -> str:
    """The registry with the game's line after its family's last, or at the end."""
    lines = list(re.finditer(r'^    _entry\("(\w+)\..*\n', registry, re.MULTILINE))
    end = ([line for line in lines if line[1] == game.family] or lines)[-1].end()
    return f'{registry[:end]}    _entry("{game.family}.{game.package}"),\n{registry[end:]}'


def lay_down(game: NewGame) -> None:
    """All of it, or nothing."""
    check(game)
    files, registry = files_of(game), _read(ROOT / REGISTRY)
    with ExitStack() as undo:
        for path, text in files.items():
            for folder in reversed((ROOT / path).parents):
                if not folder.exists():
                    folder.mkdir()
                    undo.callback(shutil.rmtree, folder)
            undo.callback((ROOT / path).unlink, missing_ok=True)
            (ROOT / path).write_text(text, encoding="utf-8")
        # Other names sort and wrap differently.
        modules = [path for path in files if path.suffix == ".py"]
        for command in (["check", "--select", "I", "--fix"], ["format"]):
            subprocess.run([sys.executable, "-m", "ruff", *command, "-qn", *modules], cwd=ROOT, check=True)
        draft = ROOT / REGISTRY.with_suffix(".new")
        undo.callback(draft.unlink, missing_ok=True)
        draft.write_text(registered(game, registry), encoding="utf-8")
        draft.replace(ROOT / REGISTRY)
        undo.pop_all()


def _catalogue(game: NewGame, source: Path) -> str:
    """The game's name stays in English, unless some catalogue already has it and so must be agreed with."""
    locale, catalogue = source.parent.parent.name, polib.pofile(str(source))
    if name := catalogue.find(SAMPLE.title):
        peers = [
            path for path in update_messages.catalogue_files() if path.match(f"{locale}/*/{source.name}")
        ]
        known = [entry for path in peers for entry in polib.pofile(str(path)) if not entry.msgctxt]
        name.msgid = game.title
        name.msgstr = next((each.msgstr for each in known if each.msgid == game.title), game.title)
    return update_messages.render(catalogue, locale)


def _contests_path(game: NewGame) -> Path:
    return Path("bench/suites/bots/contests", f"{game.package}.py")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/new-game", description="Lay down a small, playable game.")
    parser.add_argument("family", metavar="FAMILY", help="one that exists, such as climbing, or a new one")
    parser.add_argument("id", metavar="ID", help="the game's name in addresses and the API, such as sheng-ji")
    game = NewGame(**vars(parser.parse_args()))
    try:
        lay_down(game)
    except (Refused, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"new-game: {error}\nNothing was changed.")
    print(f"{game.title} is in {REGISTRY}, and in:")
    for tree in PACKAGE_TREES + ASSET_TREES:
        print(f"  {game.folder_in(tree)}/")
    print(f"Give it its Chinese names in {game.folder_in('games/rules')}/locale/.")
    print("Play it:  ./scripts/serve")
    print(f"Test it:  ./scripts/test tests/games -k '{' or '.join(sorted({game.id, game.package}))}'")
    print("Go on with docs/developing/adding-a-game.md.")


if __name__ == "__main__":
    main()
