"""Pao De Kuai: each level against the one below."""

from bench.suites.bots.contest import at_random, hinted, ladder

CONTESTS = ladder("paodekuai", at_random(hinted), (60, 400, 300))
