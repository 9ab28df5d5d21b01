"""Guandan's bots. See docs/reference/games/guandan.md."""

from games.bots.climbing.common.policies import easy, expert, normal, policy
from games.bots.climbing.guandan.coach import GuandanCoach
from games.bots.climbing.guandan.giving import sparing
from games.bots.climbing.guandan.position import GuandanPosition
from games.bots.contract import Bots

BOTS = Bots(
    easy=policy(GuandanPosition, easy),
    normal=sparing(policy(GuandanPosition, normal), is_thorough=False),
    expert=sparing(policy(GuandanPosition, expert), is_thorough=True),
    coach=GuandanCoach(),
)
