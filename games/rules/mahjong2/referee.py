"""Scoring a hand that somebody hands to the referee."""

from typing import Any, get_args

from games.rules.contract import Illegal, Json, gettext_noop
from games.rules.mahjong.cases import check_copies, read_melds, read_tiles
from games.rules.mahjong.melds import Kind
from games.rules.mahjong.readings import Declared, FirstTurn, Win
from games.rules.mahjong2.scoring import score, total
from games.rules.mahjong2.wall import KINDS


def judge_fans(case: Json) -> Json:
    winning = read_tiles(case.get("win_tile"), KINDS)
    concealed = read_tiles(case.get("concealed"), KINDS)
    melds = read_melds(case.get("melds", []), KINDS)
    if len(winning) != 1 or len(concealed) + 3 * len(melds) != 13:
        raise Illegal("tile_count", gettext_noop("A hand is 13 tiles, a kong counting as 3, and one to win."))
    win = Win(
        concealed,
        melds,
        winning[0],
        self_drawn=_flag(case, "self_drawn", False, True),
        last_of_kind=_flag(case, "last_of_kind", False, True),
        about_kong=_flag(case, "about_kong", False, True),
        wall_last=_flag(case, "wall_last", False, True),
        flowers=_flag(case, "flowers", *range(9)),
        declared=_flag(case, "declared", None, *get_args(Declared)),
        first_turn=_flag(case, "first_turn", None, *get_args(FirstTurn)),
    )
    check_copies(win.tiles)
    fans = score(win)
    if not fans:
        raise Illegal("not_a_win", gettext_noop("These tiles are not four sets and a pair, nor seven pairs."))
    _check_circumstances(win)
    return {"total": total(fans), "fans": fans}


def _flag(case: Json, name: str, *allowed: object) -> Any:
    """The first allowed value is the default."""
    value = case.get(name, allowed[0])
    if not any(type(value) is type(each) and value == each for each in allowed):
        raise Illegal("bad_flag", f"{name} cannot be {value!r:.40}.")
    return value


def _check_circumstances(win: Win) -> None:
    if win.about_kong and win.self_drawn and not win.count(Kind.KONG, Kind.CONCEALED_KONG):
        raise Illegal("impossible", gettext_noop("A replacement tile needs a kong in the hand."))
    robbed = win.about_kong and not win.self_drawn
    if (robbed and win.tiles.count(win.tile) > 1) or (win.last_of_kind and win.tile in win.concealed):
        raise Illegal("impossible", gettext_noop("The winning tile's other copies cannot be in your hand."))
    if win.first_turn and (win.melds or win.self_drawn == (win.first_turn == "human")):
        raise Illegal(
            "impossible",
            gettext_noop("A blessing has no meld. Heaven and Earth are drawn; Man is won on a discard."),
        )
