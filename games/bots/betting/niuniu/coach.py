"""Niu Niu's coach, which explains decisions for hints and reviews."""

from collections.abc import Sequence

from games.bots.betting.niuniu.expert import expected_results
from games.bots.betting.niuniu.prospects import own_fifths
from games.bots.contract import Coach, Decision, Remark
from games.bots.regret import scaled
from games.rules.betting.niuniu.kinds import KINDS
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _

# Expected points given up: too few to mention, and as many as the worst stakes lose.
_CLOSE, _RUINOUS = 1.5, 12.0

_BIDDING = _(
    "Three cards that add up to 10, 20 or 30 make a bull; an ace counts 1 and a face 10. "
    "The top bid takes the bank, plays everybody and multiplies every stake, so bid only on good cards."
)
_BETTING = _(
    "You play the banker alone. Your bet multiplies what you win or lose, and the fifth card comes after it."
)
_RANKING = _(
    "With a bull, the last digit of the other two cards' sum ranks the hand, and 0 is best: bull bull. "
    "The winning hand multiplies the stake: bull 7 or 8 by 2, bull 9 by 3, bull bull by 4."
)
_ALL_AGAINST_ALL = _(
    "Three cards that add up to 10, 20 or 30 make a bull; an ace counts 1 and a face 10. "
    "The last digit of the other two's sum ranks it, and 0 is best. "
    "Everybody pays the best hand its multiplier."
)


class NiuNiuCoach(Coach):
    def name(self, decision: Decision, action: Json) -> Remark:
        if action["type"] == "show":
            return Remark(_("Turn your cards up"))
        if not action["times"]:
            return Remark(_("Pass the bank"))
        text = _("Bid ×%(times)s") if action["type"] == "bid" else _("Bet ×%(times)s")
        return Remark(text, {"times": action["times"]})

    def facts(self, decision: Decision, action: Json) -> Sequence[Remark]:
        view, seat, _choices = decision
        if action["type"] == "show":
            hand = view["players"][seat]["hand"]
            text = _("Your hand: %(hand)s, which pays ×%(times)s if it wins.")
            return [Remark(text, {"hand": (hand["kind"],), "times": hand["multiplier"]})]
        places = own_fifths(view, seat).values()
        bulls, high = sum(map(bool, places)), sum(KINDS[place].multiplier > 1 for place in places)
        facts = [
            Remark(
                _(
                    "Of the 48 unseen cards, %(bulls)s make a bull or better (%(chance)s), "
                    "and %(high)s make at least bull 7."
                ),
                {"bulls": bulls, "chance": f"{bulls / len(places):.0%}", "high": high},
            )
        ]
        if view["banker"] is not None and (bid := view["players"][view["banker"]]["bid"]):
            facts.append(Remark(_("The banker bid ×%(times)s, which suggests good cards."), {"times": bid}))
        result = expected_results(view, seat)[action["times"]]
        text = _("On average this comes to about %(points)s points. That is an estimate.")
        return [*facts, Remark(text, {"points": f"{result:+z.1f}"})]

    def regret(self, decision: Decision, played: Json, advised: Json) -> float:
        if played == advised:
            return 0
        results = expected_results(decision.view, decision.seat)
        lost = results[advised["times"]] - results[played["times"]]
        return scaled(lost, slight=_CLOSE, ruinous=_RUINOUS)

    def lesson(self, decision: Decision) -> Remark:
        showing = _ALL_AGAINST_ALL if decision.view["banker"] is None else _RANKING
        return Remark({"bid": _BIDDING, "bet": _BETTING, "show": showing}[decision.view["phase"]])
