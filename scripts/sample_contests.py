"""Auction: each level against the one below."""

from bench.suites.bots.contest import at_random, between_levels, listed

CONTESTS = between_levels("auction", at_random(listed), (2_000, 2_000, 2_000))
