"""Go's bots, which all play like beginners. See docs/reference/games/go.md."""

from games.bots.board.go import gtp, levels
from games.bots.board.go.coach import GoCoach
from games.bots.board.go.ending import policy, sensible_moves
from games.bots.contract import Bots, Opening

BOTS = Bots(
    easy=policy(levels.easy),
    normal=policy(levels.normal),
    expert=policy(levels.expert),
    coach=GoCoach(),
    master=gtp.MASTER,
    opening=Opening(2, sensible_moves),
)
