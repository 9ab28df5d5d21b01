"""Decisions in words, for hints, guided hands and reviews."""

from collections.abc import Sequence

from games.bots.contract import Coach, Decision, Remark
from games.bots.regret import scaled
from games.bots.sample.auction.levels import expected_points
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.sample.auction.game import DECK

# Expected points given up: too few to mention, and as many as the worst bid loses.
_CLOSE, _RUINOUS = 0.2, 3.0


class AuctionCoach(Coach):
    def name(self, decision: Decision, action: Json) -> Remark:
        return Remark(_("Bid %(bid)s"), {"bid": action["bid"]})

    def facts(self, decision: Decision, action: Json) -> Sequence[Remark]:
        counts = {"lower": DECK.index(decision.view["card"]), "others": len(DECK) - 1}
        return [Remark(_("Your card beats %(lower)s of the other %(others)s."), counts)]

    def regret(self, decision: Decision, played: Json, advised: Json) -> float:
        lost = expected_points(decision.view, advised["bid"]) - expected_points(decision.view, played["bid"])
        return scaled(lost, slight=_CLOSE, ruinous=_RUINOUS)

    def lesson(self, decision: Decision) -> Remark:
        return Remark(_("Between each two players, the higher card wins the lower bid."))
