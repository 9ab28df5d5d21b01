"""Competition mahjong's bots and coach, as the registry loads them."""

from functools import partial

from games.bots.contract import Bots
from games.bots.mahjong.common.aiming import expert, nearest
from games.bots.mahjong.common.aiming.levels import EASY_LAPSES, NORMAL_LAPSES, absent_minded, policy
from games.bots.mahjong.mahjong_mcr.aims import VARIANT
from games.bots.mahjong.mahjong_mcr.coach import McrCoach
from games.bots.mahjong.mahjong_mcr.outlook import McrOutlook

_FROM_OTHER_GAMES = ("清一色", "混一色", "碰碰和", "七对", "清龙")
_COMMONEST = (*_FROM_OTHER_GAMES, "三色三步高", "三色三同顺")
_steady = partial(nearest.take_turn, known=_COMMONEST)

BOTS = Bots(
    policy(VARIANT, absent_minded(partial(nearest.take_turn, known=_FROM_OTHER_GAMES), EASY_LAPSES)),
    policy(VARIANT, absent_minded(_steady, NORMAL_LAPSES)),
    policy(VARIANT, partial(expert.take_turn, outlook=McrOutlook)),
    McrCoach(VARIANT),
    stand_in=policy(VARIANT, _steady),
)
