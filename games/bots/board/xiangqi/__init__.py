"""Xiangqi's bots. See docs/reference/games/xiangqi.md."""

from games.bots.board.common.manners import policy
from games.bots.board.xiangqi import levels, openings, uci
from games.bots.board.xiangqi.coach import XiangqiCoach
from games.bots.contract import Bots, Opening

BOTS = Bots(
    easy=policy(levels.easy, levels.outlook),
    normal=policy(levels.normal, levels.outlook),
    expert=policy(levels.expert, levels.outlook),
    coach=XiangqiCoach(),
    master=uci.MASTER,
    opening=Opening(4, openings.quiet_moves),
)
