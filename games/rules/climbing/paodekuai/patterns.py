"""The kinds of play (牌型), and those that a hand can make. A hand is a string of ranks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.rules.climbing.common.plays import LAST, Reading
from games.rules.climbing.common.ranks import CHAINABLE, HEIGHT, SUITED, holds
from games.rules.climbing.paodekuai.options import Rules
from games.rules.contract import gettext_noop as _

KINDS = {
    "single": _("Solo"),
    "pair": _("Pair"),
    "pair_chain": _("Chain of pairs"),
    "straight": _("Chain"),
    "triple": _("Trio with two"),
    "plane": _("Plane"),
    "last_triple": _("Short trio"),
    "last_plane": _("Short plane"),
    "four_two": _("Four with two"),
    "four_three": _("Four with three"),
    "bomb": _("Bomb"),
}
CHAINS = {"straight": (1, 5), "pair_chain": (2, 2), "plane": (3, 2)}
"""The copies of each rank, and the fewest ranks."""
_FOURS = {"four_two": 2, "four_three": 3}


class Pattern(NamedTuple):
    reading: Reading
    kickers: int = 0
    barred: str = ""
    """The ranks that cannot be kickers."""

    def fits(self, ranks: str) -> bool:
        body = self.reading.body
        return len(ranks) == len(body) + self.kickers and holds(ranks, body) and not {*ranks} & {*self.barred}


def reading(kind: str, body: str) -> Reading:
    return Reading(kind, body, HEIGHT[body[-1]], power=int(kind == "bomb"))


def bombs_in(hand: str, rules: Rules) -> str:
    """Their ranks."""
    return "".join([rank for rank in SUITED if hand.count(rank) == (3 if rank == rules.trio_bomb else 4)])


def chains(hand: str) -> Iterator[Reading]:
    for kind, (copies, fewest) in CHAINS.items():
        run = ""
        for rank in CHAINABLE:
            run = run + rank * copies if hand.count(rank) >= copies else ""
            for size in range(fewest * copies, len(run) + 1, copies):
                yield reading(kind, run[-size:])


@lru_cache(maxsize=2048)
def patterns(hand: str, rules: Rules) -> tuple[Pattern, ...]:
    """Strongest first, so that cards with several readings take the first that fits."""
    bombs = bombs_in(hand, rules)
    barred = "" if rules.splits_bombs else bombs
    free = "".join([rank for rank in hand if rank not in barred])
    found = [Pattern(reading("bomb", rank * hand.count(rank))) for rank in bombs]
    found += [
        Pattern(reading(kind, rank * 4), kickers, barred.replace(rank, ""))
        for rank in bombs.replace(rules.trio_bomb, "")
        for kind, kickers in _FOURS.items()
        if kickers <= min(rules.four_kickers, len(free.replace(rank, "")))
    ]
    sets = [
        reading(kind, rank * copies)
        for rank in dict.fromkeys(free)
        for copies, kind in enumerate(("single", "pair", "triple")[: free.count(rank)], 1)
    ]
    # A last bomb is never a short trio, which would lose its bonus.
    may_be_short = free == hand and set(hand) != set(bombs[:1])
    for each in (*sets, *chains(free)):
        wanted = 2 * len(each.body) // 3 if each.kind in ("triple", "plane") else 0
        spare = len(free) - len(each.body)
        if wanted <= spare:
            found.append(Pattern(each, wanted, barred if wanted else ""))
        elif may_be_short:
            found.append(Pattern(each._replace(kind=LAST + each.kind), spare))
    return tuple(sorted(found, key=_strength, reverse=True))


def _strength(pattern: Pattern) -> tuple[int, ...]:
    return pattern.reading.power, len(pattern.reading.body), pattern.reading.height


def readings(ranks: str, hand: str, rules: Rules) -> list[Reading]:
    """What these cards count as, when played from this hand."""
    return [pattern.reading for pattern in patterns(hand, rules) if pattern.fits(ranks)]
