"""The kinds of work that fall due at a table when nobody acts."""

from enum import IntEnum, auto
from typing import NamedTuple


class Work(IntEnum):
    """In the order in which they are done when they fall due together."""

    DISSOLVE = auto()
    VOID = auto()
    TIME_UP = auto()
    DEAL = auto()
    STAND_IN = auto()
    RESUME = auto()
    BOT = auto()
    EXPIRE = auto()
    FLEE = auto()
    SIT_OUT = auto()
    UNSEAT = auto()
    UNPAUSE = auto()
    CLOSE_IDLE = auto()
    REOPEN = auto()


class Due(NamedTuple):
    at: int
    work: Work
    seat: int = 0
