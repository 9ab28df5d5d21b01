"""Score a hand of two-player mahjong, for the referee's API and command."""

from dataclasses import replace
from typing import get_args

from games.rules.contract import Illegal, Json, gettext_noop
from games.rules.mahjong.common.cases import check_circumstances, read_flag, read_win
from games.rules.mahjong.common.readings import Declared, FirstTurn
from games.rules.mahjong.mahjong2.scoring import score, total
from games.rules.mahjong.mahjong2.wall import KINDS


def judge_fans(case: Json) -> Json:
    win = replace(
        read_win(case, KINDS),
        last_of_kind=read_flag(case, "last_of_kind", False, True),
        flowers=read_flag(case, "flowers", *range(9)),
        declared=read_flag(case, "declared", None, *get_args(Declared)),
        first_turn=read_flag(case, "first_turn", None, *get_args(FirstTurn)),
    )
    fans = score(win)
    if not fans:
        raise Illegal("not_a_win", gettext_noop("These tiles are not four sets and a pair, nor seven pairs."))
    check_circumstances(win)
    return {"total": total(fans), "fans": fans}
