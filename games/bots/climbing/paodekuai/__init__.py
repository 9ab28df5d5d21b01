"""Pao De Kuai's bots. See docs/reference/games/paodekuai.md."""

from games.bots.climbing.common.policies import easy, expert, normal, policy
from games.bots.climbing.paodekuai.coach import PaoDeKuaiCoach
from games.bots.climbing.paodekuai.position import PaoDeKuaiPosition
from games.bots.contract import Bots

BOTS = Bots(
    easy=policy(PaoDeKuaiPosition, easy),
    normal=policy(PaoDeKuaiPosition, normal),
    expert=policy(PaoDeKuaiPosition, expert),
    coach=PaoDeKuaiCoach(),
)
