"""The names of games and of their terms, in every language at once."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.utils import translation

from games.registry import GAMES
from games.rules.explaining import Meaning
from lobby.butler.words import spelling


class Names:
    def __init__(self, spellings: Iterable[str]) -> None:
        self._names = sorted(set(spellings), key=lambda name: (-len(name), name))
        # A group for each name would tell which was found, but makes a search thirty times slower.
        self._finder = re.compile("|".join(map(spelling.pattern, self._names)))

    def take(self, text: str) -> tuple[list[str], str]:
        """The names in the text, each as long as it can be, and the text without them."""
        found = map(self._name_of, dict.fromkeys(self._finder.findall(text)))
        return list(dict.fromkeys(found)), self._finder.sub(" ", text)

    def _name_of(self, typed: str) -> str:
        if typed in self._names:
            return typed
        alike = (name for name in self._names if name[0] == typed[0])
        return next(name for name in alike if re.fullmatch(spelling.pattern(name), typed))


@cache
def spellings(name: str) -> frozenset[str]:
    found = set()
    for language, _label in settings.LANGUAGES:
        with translation.override(language):
            found.add(spelling.plain(translation.gettext(name)))
    return frozenset(found)


@cache
def games() -> dict[str, list[str]]:
    """By name, the games that it could mean."""
    found = defaultdict(list)
    for game, (listing, _bots) in GAMES.items():
        for name in spellings(listing.name) | set(map(spelling.plain, listing.aliases)):
            found[name].append(game)
    return dict(found)


@cache
def meanings() -> dict[str, list[tuple[str, Meaning]]]:
    """By term, each game that has it, with its meaning there."""
    found = defaultdict(list)
    for game, (listing, _bots) in GAMES.items():
        for meaning in listing.glossary:
            for name in spellings(meaning.name) | set(map(spelling.plain, meaning.aliases)):
                found[name].append((game, meaning))
    return dict(found)


@cache
def finder() -> Names:
    """One for both, so that 癞子斗地主 is a game and not the term 癞子."""
    return Names([*games(), *meanings()])
