"""Score a hand of competition mahjong or list its waits, for the referee's API and command."""

from dataclasses import replace

from games.rules.contract import Illegal, Json, gettext_noop
from games.rules.mahjong.common.cases import check_circumstances, read_flag, read_waiting, read_win
from games.rules.mahjong.common.tiles import KINDS, WINDS
from games.rules.mahjong.mahjong_mcr.scoring import score, total
from games.rules.mahjong.mahjong_mcr.waiting import waits


def judge_fans(case: Json) -> Json:
    """No minimum is applied."""
    win = replace(
        read_win(case, KINDS),
        last_of_kind=read_flag(case, "last_of_kind", False, True),
        flowers=read_flag(case, "flowers", *range(9)),
        own_wind=read_flag(case, "seat_wind", *WINDS),
        round_wind=read_flag(case, "round_wind", *WINDS),
    )
    if not (fans := score(win)):
        raise Illegal("not_a_win", gettext_noop("These tiles make no winning shape."))
    check_circumstances(win)
    return {"total": total(fans), "fans": dict(fans)}


def judge_waits(case: Json) -> Json:
    return {"waits": list(waits(read_waiting(case), ()))}
