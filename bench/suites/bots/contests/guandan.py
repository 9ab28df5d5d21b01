"""Guandan: two partners of each level against two of the one below."""

from bench.suites.bots.contest import at_random, between_levels, hinted

CONTESTS = between_levels("guandan", at_random(hinted), (20, 50, 60), sides=[(0, 2), (1, 3)])
