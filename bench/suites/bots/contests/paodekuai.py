"""Pao De Kuai: each level against the one below."""

from bench.suites.bots.contest import at_random, between_levels, hinted

CONTESTS = between_levels("paodekuai", at_random(hinted), (60, 400, 300))
