"""Niu Niu's three levels of bot and its coach. See docs/reference/games/niuniu.md."""

from games.bots.betting.niuniu import easy, expert, normal
from games.bots.betting.niuniu.coach import NiuNiuCoach
from games.bots.contract import Bots

BOTS = Bots(easy.choose, normal.choose, expert.choose, NiuNiuCoach())
