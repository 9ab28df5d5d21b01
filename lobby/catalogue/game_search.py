"""Find games for the front page: by category, by name, or among a player's favourites."""

from collections.abc import Collection, Sequence
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from bowang.core import text
from games.registry import GAMES
from games.rules.listing import Category, Listing

LONGEST_QUERY = 40
FAVOURITES = "favourites"
_NAMES = {
    FAVOURITES: pgettext_lazy("shelf", "Favourites"),
    Category.MAHJONG: pgettext_lazy("shelf", "Mahjong"),
    Category.CLIMBING: pgettext_lazy("shelf", "Climbing"),
    Category.BETTING: pgettext_lazy("shelf", "Betting"),
    Category.BOARD: pgettext_lazy("shelf", "Board"),
    Category.REGIONAL: pgettext_lazy("shelf", "Regional"),
}


def arrange(listings: Sequence[Listing], starred: Collection[str]) -> dict[str, list[Listing]]:
    """The shelves that have anything on them, with favourites first on each. The one named "" has all."""
    games = sorted(listings, key=lambda listed: listed.game.id not in starred)
    shelves = {"": games, FAVOURITES: [listed for listed in games if listed.game.id in starred]} | {
        category.value: [listed for listed in games if category in listed.categories] for category in Category
    }
    return {shelf: found for shelf, found in shelves.items() if found or not shelf}


def name(shelf: str) -> str:
    return str(_NAMES[shelf] if shelf else pgettext_lazy("shelf", "All"))


def search(listings: Sequence[Listing], query: str) -> list[Listing]:
    """Each word must be part of one of a game's names, in any of the hall's languages."""
    words = [_plain(word) for word in text.folded(query).split()]
    return [each for each in listings if all(word in _known_as(each.game.id) for word in words)]


@cache
def _known_as(game: str) -> str:
    listed = GAMES[game].listing
    names = [game, *listed.aliases]
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names += [_(listed.name), *map(name, listed.categories)]
    return " ".join(map(_plain, names))


def _plain(words: str) -> str:
    return "".join(filter(str.isalnum, text.folded(words)))
