"""Xiangqi's options and starting position, which the tables use through `BoardGame`."""

from collections.abc import Mapping

from games.rules.board.common.clocks import time_option
from games.rules.board.common.game import BoardGame
from games.rules.board.xiangqi.position import Position, set_up, starting
from games.rules.records import POSITION


class Xiangqi(BoardGame):
    id = "xiangqi"
    version = 2
    close_versions = (1,)
    options = (time_option("10+5"),)

    def start(self, options: Mapping[str, str]) -> Position:
        return set_up(options[POSITION]) if POSITION in options else starting()
