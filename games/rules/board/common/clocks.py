"""Time controls: a bank for the whole game, and an increment for each move (加秒)."""

from games.rules.board.common.state import BoardState
from games.rules.contract import Option
from games.rules.contract import gettext_noop as _
from games.rules.values import changed

_CONTROLS = {
    "3+2": _("3 min + 2 s"),
    "5+3": _("5 min + 3 s"),
    "10+5": _("10 min + 5 s"),
    "20+10": _("20 min + 10 s"),
    "60+30": _("60 min + 30 s"),
}
SPARED_SECONDS = 5
"""A take-back runs no clock down further than this, so that granting one cannot win on time."""


def time_option(usual: str) -> Option:
    return Option("time", _("Time for each player"), {usual: _CONTROLS[usual]} | _CONTROLS)


def bank_and_increment(control: str) -> tuple[int, int]:
    """In milliseconds."""
    minutes, seconds = control.split("+")
    return int(minutes) * 60_000, int(seconds) * 1000


def seconds_left(match: BoardState) -> int:
    """The mover's bank, rounded up."""
    return max(-(-match.banks[match.mover] // 1000), 1)


def charge(match: BoardState, elapsed_ms: int, *, earned_ms: int = 0) -> BoardState:
    """Stop the mover's clock."""
    banks = list(match.banks)
    banks[match.mover] = max(banks[match.mover] - elapsed_ms, 0) + earned_ms
    return changed(match, banks=tuple(banks), turn=match.turn + 1)


def take_back_increment(match: BoardState, seat: int, running_ms: int = 0) -> BoardState:
    """Of a move that is undone. `running_ms` is what the seat has spent since its bank was last charged."""
    banks = list(match.banks)
    spare = max(banks[seat] - running_ms - SPARED_SECONDS * 1000, 0)
    banks[seat] -= min(match.increment, spare)
    return changed(match, banks=tuple(banks))
