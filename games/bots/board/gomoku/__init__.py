"""Gomoku's bots. See docs/reference/games/gomoku.md."""

from games.bots.board.common.manners import policy
from games.bots.board.gomoku import levels
from games.bots.board.gomoku.coach import GomokuCoach
from games.bots.contract import Bots, Opening

BOTS = Bots(
    easy=policy(levels.easy, levels.outlook),
    normal=policy(levels.normal, levels.outlook),
    expert=policy(levels.expert, levels.outlook),
    coach=GomokuCoach(),
    opening=Opening(4, levels.central_moves),
)
