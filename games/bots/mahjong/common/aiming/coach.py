"""The coach that explains turns in the four-seat mahjongs."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.contract import Decision, Remark
from games.bots.mahjong.common import facts
from games.bots.mahjong.common.aiming.expert import Outlook
from games.bots.mahjong.common.aiming.sight import FourSeats, FourSight
from games.bots.mahjong.common.aiming.targets import Aims, Target
from games.bots.mahjong.common.coach import MahjongCoach
from games.bots.mahjong.common.sight import Next, Position
from games.bots.regret import scaled
from games.rules.contract import Json
from games.rules.contract import gettext_noop as _
from games.rules.mahjong.common.counts import ONE
from games.rules.mahjong.common.distance import by_copies, each_of
from games.rules.mahjong.common.engine.choices import WIN
from games.rules.mahjong.common.payloads import HintedWait

_TOLERANCE = 0.1
"""The share of a hand's prospects within which the estimates cannot tell two actions apart."""
_RISKY = 0.08


class Heading(NamedTuple):
    """The most hopeful target after an action."""

    fan: str
    distance: int
    helping: int
    can_win: bool
    """Whether it is ready, with a wait that the rules would pay."""


class FourSeatCoach(MahjongCoach):
    variant: FourSeats
    outlook = Outlook

    def sight(self, decision: Decision) -> FourSight:
        return FourSight(self.variant, decision.view, decision.seat)

    def minimum(self, decision: Decision) -> int:
        """The fans that a win needs. A game that has one gives each wait its `drawn` fans too."""
        return 0

    def waits(self, decision: Decision, hints: Sequence[HintedWait]) -> list[Remark]:
        return facts.waits(hints, self.minimum(decision))

    def no_pattern(self, decision: Decision) -> Remark:
        text = _("No pattern is near, so the hand may end short of the %(minimum)s fan that a win needs.")
        return Remark(text, {"minimum": self.minimum(decision)})

    def heading(self, outlook: Outlook, action: Json) -> Heading:
        position = outlook.sight.after(action)
        aims, targets = outlook.plan(position.counts, position.melds)
        usual = aims.promise(position.counts)[0]
        measured = [(each, each.measure(position.counts)) for each, _nearest in targets]
        target, (distance, helping, _needed) = max(
            measured, key=lambda each: outlook.hope(each[0], each[1], usual)
        )
        can_win = distance <= 0 and _can_win(outlook.sight, aims, targets, position)
        return Heading(target.fan, distance, helping, can_win)

    def facts(self, decision: Decision, action: Json) -> Sequence[Remark]:
        sight, view, kind = self.sight(decision), decision.view, action["type"]
        minimum = self.minimum(decision)
        if action == WIN:
            return [facts.win(sight, minimum)]
        outlook = self.outlook(sight)
        remarks = [Remark(_("This gives up a win."))] if WIN in decision.choices["actions"] else []
        hints = view["ready_discards"].get(action["tile"], []) if kind == "discard" else view["waits"]
        if hints and kind in ("discard", "pass"):
            remarks += self.waits(decision, hints)
        else:
            no_pattern = self.no_pattern(decision) if minimum else None
            remarks += _progress(sight, action, self.heading(outlook, action), no_pattern)
        if kind == "kong":
            remarks.append(Remark(_("A kong draws an extra tile.")))
        if kind == "discard" and outlook.risk(sight.aims(sight.melds), ONE[action["tile"]]) > _RISKY:
            remarks.append(Remark(_("From the tiles in sight, somebody may well be waiting on this one.")))
        return remarks

    def regret(self, decision: Decision, played: Json, advised: Json) -> float:
        if played in (advised, WIN):
            return 0
        if advised == WIN:
            return 1
        outlook = self.outlook(self.sight(decision))
        best = outlook.points(advised)
        lost = (best - outlook.points(played)) / max(best, outlook.sight.variant.usual_loss / 2)
        return scaled(lost, slight=_TOLERANCE)


def _progress(sight: FourSight, action: Json, heading: Heading, no_pattern: Remark | None) -> list[Remark]:
    fan, distance, helping, can_win = heading
    remarks = [Remark(_("The best hope is %(fan)s."), {"fan": (fan,)})] if fan else []
    if distance <= 0:
        if can_win:
            return [*remarks, Remark(_("That leaves you ready."))]
        return [*remarks, Remark(_("That leaves you one tile short, but with no wait that can win."))]
    if no_pattern and not fan:
        remarks.append(no_pattern)
    remarks.append(Remark(_("Tiles from ready: %(count)s."), {"count": distance}))
    if sight.after(action).next is not Next.DISCARD:
        values = {
            "kinds": sum(sight.unseen[one] > 0 for one in each_of(helping)),
            "count": sight.live(helping),
        }
        remarks.append(Remark(_("%(kinds)s kinds of tile help: %(count)s unseen."), values))
    return remarks


def _can_win(sight: FourSight, aims: Aims, targets: list[tuple[Target, int]], position: Position) -> bool:
    """Whether, after any discard that is due, an unseen tile completes a hand that the rules would pay."""
    held = position.counts
    kept = [held - one for one in each_of(by_copies(held)[0])] if position.next is Next.DISCARD else [held]
    return any(
        sight.unseen[one] and any(aims.won(counts + one, one)[0])
        for counts in kept
        for target, _nearest in targets
        if not (measured := target.measure(counts)).distance
        for one in each_of(measured.helping)
    )
