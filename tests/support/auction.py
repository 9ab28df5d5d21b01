"""The sample game, for tests that need what mahjong lacks: simultaneous secret bids, and empty seats."""

from dataclasses import replace

from games.bots.sample.auction import BOTS
from games.registry import Entry
from games.rules.listing import Tier
from games.rules.sample.auction.listing import LISTING

ENTRY = Entry(replace(LISTING, tiers=(Tier("only", "Only", base=10, entry=10, cap=100),)), BOTS)
