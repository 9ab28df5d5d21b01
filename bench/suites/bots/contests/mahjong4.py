"""Both four-seat mahjongs. The challenger holds two facing seats, and then the other two."""

from bench.suites.bots.contest import Contest, at_random, between_levels, listed
from games.bots.mahjong.mahjong_mcr import BOTS

_SIDES = [(0, 2), (1, 3)]

CONTESTS = [
    *between_levels("mahjong-sichuan", at_random(listed), (30, 300, 400), sides=_SIDES),
    *between_levels("mahjong-mcr", at_random(listed), (20, 140, 120), sides=_SIDES),
    Contest("mahjong_mcr_expert_vs_autoplay", "mahjong-mcr", BOTS.expert, BOTS.stand_in, 350, sides=_SIDES),
]
