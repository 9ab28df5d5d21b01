"""The bots and the coach of Auction. `games.registry` loads this."""

from games.bots.contract import Bots
from games.bots.sample.auction import levels
from games.bots.sample.auction.coach import AuctionCoach

BOTS = Bots(levels.easy, levels.normal, levels.expert, AuctionCoach())
