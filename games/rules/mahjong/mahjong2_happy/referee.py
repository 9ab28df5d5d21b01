"""Score a hand of happy mahjong, for the referee's API and command."""

from dataclasses import replace

from games.rules.contract import Illegal, Json, gettext_noop
from games.rules.mahjong.common.cases import check_circumstances, check_copies, read_flag, read_win
from games.rules.mahjong.common.tiles import KINDS
from games.rules.mahjong.mahjong2_happy.fans import own_wind
from games.rules.mahjong.mahjong2_happy.scoring import score


def judge_fans(case: Json) -> Json:
    win = read_win(case, KINDS)
    bonus = read_flag(case, "bonus", None, *KINDS)
    # The bonus tile is itself one of the four.
    check_copies((*win.tiles, bonus) if bonus else win.tiles)
    dealer = read_flag(case, "dealer", False, True)
    win = replace(
        win,
        self_drawn=win.self_drawn or win.wall_last,
        flowers=win.tiles.count(bonus),
        declared=read_flag(case, "declared", None, "ready"),
        first_turn=read_flag(case, "first_turn", None, "heaven", "earth"),
        own_wind=own_wind(dealer=dealer),
    )
    found = score(win)
    if not found:
        raise Illegal("not_a_win", gettext_noop("These tiles make no winning shape."))
    check_circumstances(win)
    if win.wall_last and (win.about_kong or win.first_turn):
        raise Illegal("impossible", gettext_noop("A fished tile comes from no kong and on no first turn."))
    return {"total": found.total, "points": found.points, "fans": dict(found.fans)}
