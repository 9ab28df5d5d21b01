"""Gather the titles and feats that the games and their families declare."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from django.utils.translation import gettext_noop

from games.registry import GAMES
from games.rules.honours import Feat, Honours
from games.rules.listing import Listing

FIRST_WIN = Feat(
    "first_win", gettext_noop("Off the mark"), gettext_noop("Win a hand of any game."), lambda played: True
)


@cache
def of(family: str) -> Honours | None:
    """None for a family that has no titles, whose hands earn no experience."""
    module = f"games.rules.{family}.honours"
    return import_module(module).HONOURS if find_spec(module) else None


def families(games: Iterable[str] = GAMES) -> dict[str, Honours]:
    """Those of these games, in the same order."""
    return {family: found for game in games if (found := of(family := GAMES[game].listing.family))}


def feats_of(listed: Listing) -> list[Feat]:
    family = of(listed.family)
    return [FIRST_WIN, *(family.feats if family else ()), *listed.feats]


def feats(games: Iterable[str] = GAMES) -> dict[str, Feat]:
    return {feat.id: feat for game in games for feat in feats_of(GAMES[game].listing)}
