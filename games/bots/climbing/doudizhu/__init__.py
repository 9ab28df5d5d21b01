"""Dou Dizhu's bots, for all four variants. docs/reference/games/doudizhu.md says how each level plays."""

from games.bots.climbing.doudizhu import easy, expert, normal, stakes
from games.bots.climbing.doudizhu.coach import DouDizhuCoach
from games.bots.climbing.doudizhu.policy import policy
from games.bots.contract import Bots

BOTS = Bots(
    easy=policy(stakes.by_big_cards, easy.move),
    normal=policy(stakes.by_burden, normal.move),
    expert=policy(stakes.by_chance, expert.move),
    coach=DouDizhuCoach(),
)
