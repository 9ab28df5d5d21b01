"""Pao De Kuai's coach: the tips that a newcomer's guided hand shows."""

from games.bots.climbing.common.coach import ClimbingCoach
from games.bots.climbing.paodekuai.position import PaoDeKuaiPosition
from games.bots.contract import Decision, Remark
from games.rules.contract import gettext_noop as _


class PaoDeKuaiCoach(ClimbingCoach):
    position = PaoDeKuaiPosition

    def lesson(self, decision: Decision) -> Remark:
        view, _seat, choices = decision
        kinds = {name.split(":")[0] for name in choices["readings"]}
        if choices["guarding"] and "single" in kinds:
            return Remark(_("The next player has one card, so a solo must be your highest."))
        if not view["to_beat"]:
            if "triple" in kinds:
                return Remark(_("A trio carries any two cards, which is how to be rid of low ones."))
            return Remark(_("Be first out of cards. Lead low ones, and keep high ones to win the lead back."))
        if not kinds:
            return Remark(
                _("You cannot beat that, so pass. When all the others pass, whoever played last leads again.")
            )
        if kinds == {"bomb"}:
            return Remark(_("A bomb beats any other kind of play."))
        if view["rules"]["must_beat"]:
            return Remark(_("If you can beat the last play, you must. Ranks rise to the ace, then the 2."))
        return Remark(_("Answer with a higher play of the same kind, or pass."))
