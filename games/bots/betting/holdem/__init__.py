"""Hold'em's three levels of bot and its coach. See docs/reference/games/holdem.md."""

from games.bots.betting.holdem import easy, expert, normal
from games.bots.betting.holdem.coach import HoldemCoach
from games.bots.contract import Bots

BOTS = Bots(easy.choose, normal.choose, expert.choose, HoldemCoach())
