"""Niu Niu with a banker. Without one, it has no decisions."""

from bench.suites.bots.contest import at_random, ladder, listed

CONTESTS = ladder("niuniu", at_random(listed), (400, 800, 1200), seats=4)
