"""Dividing a hand into plays. A play is worth -1 if it needs a lead to be shed, and 1 if it wins one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.climbing.common.plays import Reading

WILD = "*"
"""In a string of ranks."""
_SLACK = 0.6
"""One run may leave a hand this much worse, in case a second one mends it."""


class Part(NamedTuple):
    reading: Reading
    ranks: str
    worth: float
    cards: frozenset[Card] = frozenset()
    """Those that it cannot do without, where suits matter."""


class Plan(NamedTuple):
    worth: float
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, parts: Sequence[Part]) -> "Plan":
        return cls(sum([part.worth for part in parts]), tuple(parts))


class _Branch(NamedTuple):
    worth: float
    taken: Plan
    rest: str
    runs: Sequence[Part]


def best_plan(ranks: str, runs: Sequence[Part], in_sets: Callable[[str], Plan], width: int) -> Plan:
    """A beam search for the runs to take out. `in_sets` plans whatever is left."""
    best = _Branch(in_sets(ranks).worth, Plan(0, ()), ranks, runs)
    beam = [best]
    while beam:
        found: dict[str, _Branch] = {}
        for _worth, taken, rest, usable in beam:
            claimed = taken.parts[-1].cards if taken.parts else ()
            fits = [(run, _without(rest, run.ranks)) for run in usable if run.cards.isdisjoint(claimed)]
            fitting = [run for run, left in fits if left is not None]
            for run, left in fits:
                if left is not None:
                    worth = taken.worth + run.worth + in_sets(left).worth
                    if worth > best.worth - _SLACK and (left not in found or worth > found[left].worth):
                        more = Plan(taken.worth + run.worth, (*taken.parts, run))
                        found[left] = _Branch(worth, more, left, fitting)
        beam = sorted(found.values(), key=lambda branch: -branch.worth)[:width]
        best = max([best, *beam], key=lambda branch: branch.worth)
    return Plan(best.worth, best.taken.parts + in_sets(best.rest).parts)


def _without(ranks: str, wanted: str) -> str | None:
    for rank in wanted:
        if rank not in ranks and WILD not in ranks:
            return None
        ranks = ranks.replace(rank if rank in ranks else WILD, "", 1)
    return ranks


def deal_out(plan: Plan, held: Sequence[Card], wild: Card | None) -> list[tuple[Reading, list[Card]]]:
    """Cards for each part. Those that need certain suits choose first."""
    left, dealt = [card for card in held if card != wild], []
    for part in sorted(plan.parts, key=lambda part: not part.cards):
        cards = []
        for rank in part.ranks:
            choices = (card for card in left if card[0] == rank and (not part.cards or card in part.cards))
            if card := next(choices, None):
                left.remove(card)
            cards.append(card or wild or "")
        dealt.append((part.reading, cards))
    return dealt


def rising(height: int, top: int, span: float) -> float:
    """Only the last few ranks are much better than the lowest."""
    share = min(height / top, 1)
    return -1 + span * (0.25 * share + 0.75 * share**3)
