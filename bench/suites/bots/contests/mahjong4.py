"""Both four-seat mahjongs. The challenger holds two facing seats, and then the other two."""

from bench.suites.bots.contest import at_random, between_levels, listed

_SIDES = [(0, 2), (1, 3)]

CONTESTS = [
    *between_levels("mahjong-sichuan", at_random(listed), (30, 300, 400), sides=_SIDES),
    *between_levels("mahjong-mcr", at_random(listed), (20, 140, 260), sides=_SIDES),
]
