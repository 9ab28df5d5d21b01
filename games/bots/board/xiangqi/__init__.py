"""Xiangqi's bots. See docs/reference/games/xiangqi.md."""

from games.bots.board.common.manners import policy
from games.bots.board.xiangqi import levels
from games.bots.board.xiangqi.coach import XiangqiCoach
from games.bots.contract import Bots

BOTS = Bots(
    easy=policy(levels.easy, levels.outlook),
    normal=policy(levels.normal, levels.outlook),
    expert=policy(levels.expert, levels.outlook),
    coach=XiangqiCoach(),
)
