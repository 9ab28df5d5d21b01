"""Niu Niu with a banker. Without one, it has no decisions."""

from bench.suites.bots.contest import at_random, between_levels, listed

CONTESTS = between_levels("niuniu", at_random(listed), (400, 800, 1200), seats=4)
