"""Which games have an outside engine here, and so the level of master and the review's graph."""

from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _

from bowang.core.errors import Refusal
from games.bots.contract import BUILT_IN, Level
from games.bots.outside.program import Launch
from games.coaching import master
from games.registry import GAMES

SECONDS = 8
"""For one answer. An engine that takes longer is ended."""
_STARTING_SECONDS = 60
"""Loading a neural network is slow. The expert moves meanwhile."""


def check_settings() -> None:
    for game in GAMES:
        try:
            if named := _named(game):
                master.command_for(game, named)
        except ValueError as error:
            raise ImproperlyConfigured(
                f"{master.variable(game)} must be a command, or off: {error}."
            ) from None


def engine(game: str) -> Launch | None:
    return _found(game, _named(game), settings.BOWANG_ENGINE_MEMORY)


def levels(game: str) -> tuple[Level, ...]:
    """Those on offer."""
    return (*BUILT_IN, Level.MASTER) if engine(game) else BUILT_IN


def offered(game: str, level: str) -> Level:
    if level not in levels(game):
        raise Refusal("unknown_level", _("The bots have no such level."))
    return Level(level)


def _named(game: str) -> str:
    return settings.BOWANG_ENGINES.get(master.variable(game), "")


@cache
def _found(game: str, named: str, megabytes: int) -> Launch | None:
    try:
        command = master.command_for(game, named)
    except ValueError:
        # It was there when the hall started.
        return None
    return Launch(command, SECONDS, megabytes, _STARTING_SECONDS) if command else None
