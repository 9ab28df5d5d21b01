"""How the lobby, the rules page and the butler present the game. `games.registry` loads this."""

from games.rules.contract import gettext_noop as _
from games.rules.listing import Category, Listing, three_tiers
from games.rules.sample.auction import explaining
from games.rules.sample.auction.game import DECK, SECONDS, AuctionGame

LISTING = Listing(
    game=AuctionGame(),
    folder="sample/auction",
    name=_("Auction"),
    summary=_("One card each, and a sealed bid."),
    cover=DECK[-3:],
    fleeing_cost=_("Autoplay bids for you, and you pay the result."),
    # Each cap is the most that a hand can win at a full table.
    tiers=three_tiers(bases=(50, 250, 1_000), caps=(450, 2_250, 9_000)),
    pieces="cards",
    usual_seats=4,
    handbook={"deck": DECK, "seconds": SECONDS},
    categories=(Category.REGIONAL,),
    itemiser=explaining.itemise,
)
