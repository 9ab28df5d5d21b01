"""Guandan's coach: it explains tribute, and gives a newcomer tips."""

from collections.abc import Sequence

from games.bots.climbing.common.coach import ClimbingCoach
from games.bots.climbing.guandan.giving import plan_after
from games.bots.climbing.guandan.position import GuandanPosition
from games.bots.contract import Decision, Remark
from games.bots.regret import scaled
from games.rules.climbing.common.typed import shown
from games.rules.climbing.guandan.tribute import RULES
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _

_GIVING = {"tribute": _("Pay %(card)s as tribute"), "return": _("Give back %(card)s")}
_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_BLUNDER = 6.0


class GuandanCoach(ClimbingCoach):
    position = GuandanPosition

    def name(self, decision: Decision, action: Json) -> Remark:
        if action["type"] not in _GIVING:
            return super().name(decision, action)
        [(rank, suit)] = action["cards"]
        return Remark(
            _GIVING[action["type"]],
            {"card": _SUITS[suit] + rank.replace("T", "10") if suit in _SUITS else (rank,)},
        )

    def facts(self, decision: Decision, action: Json) -> Sequence[Remark]:
        view, seat, _choices = decision
        if view["phase"] == "play":
            return super().facts(decision, action)
        kept = plan_after(view, seat, action)
        return [Remark(_("You can finish in %(count)s more plays."), {"count": len(kept.parts)})]

    def regret(self, decision: Decision, played: Json, advised: Json) -> float:
        view, seat, _choices = decision
        if view["phase"] == "play":
            return super().regret(decision, played, advised)
        return scaled(
            plan_after(view, seat, advised).worth - plan_after(view, seat, played).worth, ruinous=_BLUNDER
        )

    def lesson(self, decision: Decision) -> Remark:
        if decision.view["phase"] != "play":
            return Remark(RULES[decision.view["phase"]])
        position, hints = GuandanPosition(*decision), decision.choices["hints"]
        if len(position.held) == 27:
            text = _("You and the player opposite are partners. %(rank)s is the level: it beats the ace.")
            return Remark(text, {"rank": shown(position.level)})
        if position.follows_partner:
            return Remark(_("That is your partner's play. You win together, so save your high cards."))
        if not hints:
            return Remark(
                _("You cannot beat that, so pass. When all the others pass, whoever played last leads again.")
            )
        if not position.to_beat:
            if position.wild in position.held:
                return Remark(_("A heart of the level rank stands for any card but a joker."))
            return Remark(_("Be first out of cards. Lead low ones, and keep high ones to win the lead back."))
        if all(position.reading(hint["reading"]).power for hint in hints):
            return Remark(_("Only a bomb beats that. Keep bombs to stop an opponent, or to go out yourself."))
        return Remark(_("Answer with a higher play of the same kind, or pass."))
