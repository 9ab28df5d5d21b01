"""Gomoku's options and starting position, which the tables use through `BoardGame`."""

from collections.abc import Mapping

from games.rules.board.common.clocks import time_option
from games.rules.board.common.game import BoardGame
from games.rules.board.gomoku.position import Position, reached
from games.rules.contract import Option
from games.rules.contract import gettext_noop as _


class Gomoku(BoardGame):
    id = "gomoku"
    version = 2
    close_versions = (1,)
    options = (
        Option(
            "rules",
            _("Forbidden moves"),
            {"freestyle": _("None (freestyle)"), "renju": _("For Black (renju)")},
        ),
        time_option("5+3"),
    )

    def start(self, options: Mapping[str, str]) -> Position:
        return reached((), is_renju=options["rules"] == "renju")
