"""Competition mahjong's coach: the four-seat one, with tips on the minimum of fans."""

from collections import defaultdict

from games.bots.contract import Decision, Remark
from games.bots.mahjong.common.aiming.coach import FourSeatCoach, Heading
from games.bots.mahjong.common.aiming.expert import Outlook
from games.bots.mahjong.common.aiming.targets import REGULAR
from games.bots.mahjong.common.sight import of_type
from games.bots.mahjong.mahjong_mcr.estimate import value
from games.bots.mahjong.mahjong_mcr.groups import kinds_in
from games.bots.mahjong.mahjong_mcr.outlook import McrOutlook
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _

_MINIMUM = _(
    "A complete hand is not enough here: it needs %(minimum)s fan. Pick a pattern early, such as three chows "
    "that step up through the suits, a straight, a flush or all pungs."
)
_CLAIMING = _(
    "Claim a tile only if it fits your pattern. A meld that does not can leave you short of %(minimum)s fan."
)
_TOO_CHEAP = _("Your hand is complete, but has too few fans. Change your wait, or work towards a pattern.")
_PATTERN = 4
"""A fan that is worth less is not named as a hope."""


class McrCoach(FourSeatCoach):
    outlook = McrOutlook

    def minimum(self, decision: Decision) -> int:
        return int(decision.view["options"]["minimum"])

    def heading(self, outlook: Outlook, action: Json) -> Heading:
        """The fan that wins in the most futures, and the nearest goals that have it."""
        assert isinstance(outlook, McrOutlook)
        prospect, discard = outlook.following(action)
        is_ready = bool(prospect.waiting(discard))
        goals, futures = defaultdict(list), defaultdict[str, int](int)
        for goal, won in prospect.goals:
            if won and kinds_in(goal.spare) & discard == discard and (goal.steps == 1) == is_ready:
                fan = goal.chief if value(goal.chief) >= _PATTERN else ""
                goals[fan].append(goal)
                futures[fan] |= won
        if not goals:
            distance, helping = REGULAR.helping(prospect.counts - discard, 4 - len(prospect.melds))
            return Heading("", 0 if is_ready else distance, helping, is_ready)
        fan = max(futures, key=lambda each: futures[each].bit_count())
        steps, lacking = min(goal.steps for goal in goals[fan]), 0
        for goal in goals[fan]:
            lacking |= sum(tiles for _group, tiles in goal.gaps) if goal.steps == steps else 0
        return Heading(fan, steps - 1, kinds_in(lacking), is_ready)

    def lesson(self, decision: Decision) -> Remark | None:
        view, choices = decision.view, decision.choices
        if view["objection"]:
            return Remark(_TOO_CHEAP)
        minimum = {"minimum": self.minimum(decision)}
        if not minimum["minimum"] or of_type(choices, "win", "kong"):
            return super().lesson(decision)
        if of_type(choices, "chow", "pung"):
            return Remark(_CLAIMING, minimum)
        return Remark(_MINIMUM, minimum) if self.sight(decision).turns >= 1 else super().lesson(decision)
