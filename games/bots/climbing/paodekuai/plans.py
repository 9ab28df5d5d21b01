"""What Pao De Kuai's plays are worth, and how a hand divides into them."""

from functools import cache, lru_cache

from games.bots.climbing.common.planning import Part, Plan, best_plan, rising
from games.rules.climbing.common.ranks import CHAINABLE, HEIGHT
from games.rules.climbing.paodekuai.options import Rules
from games.rules.climbing.paodekuai.patterns import bombs_in, chains, reading

BOMB_WORTH = 3.0
_RISES = {
    "single": (12, 1.9),
    "pair": (11, 1.8),
    "triple": (10, 1.6),
    "straight": (11, 1.0),
    "pair_chain": (11, 1.2),
    "plane": (11, 0.3),
}
"""The height at which each kind is at its best, and how much better than the lowest it is there."""
_LENGTH_WORTH = {"straight": 0.05, "pair_chain": 0.08, "plane": 0.2}
"""For each card: the longer a run, the fewer hands can follow it."""


@cache
def _part(kind: str, body: str) -> Part:
    if kind == "bomb":
        return Part(reading(kind, body), body, BOMB_WORTH)
    worth = rising(HEIGHT[body[-1]], *_RISES[kind]) + _LENGTH_WORTH.get(kind, 0) * len(body)
    return Part(reading(kind, body), body, worth)


@lru_cache(maxsize=4096)
def plan(ranks: str, rules: Rules, width: int) -> Plan:
    bombs = bombs_in(ranks, rules)
    free = "".join([rank for rank in ranks if rank not in bombs])
    runs = [_part(each.kind, each.body) for each in chains(free) if each.kind != "plane"]
    parts = best_plan(free, runs, _in_sets, width).parts
    return Plan.of([*parts, *(_part("bomb", rank * ranks.count(rank)) for rank in bombs)])


@lru_cache(maxsize=16384)
def _in_sets(ranks: str) -> Plan:
    """Trios in a row make a plane, and each trio carries off the two worst loose cards."""
    bodies: list[str] = []
    loose = []
    for rank in dict.fromkeys(ranks):
        if (count := ranks.count(rank)) < 3:
            loose.append(_part(("single", "pair")[count - 1], rank * count))
        elif bodies and bodies[-1][-1] + rank in CHAINABLE:
            bodies[-1] += rank * 3
        else:
            bodies.append(rank * 3)
    carriers = []
    for body in bodies:
        part, cards = _part("triple" if len(body) == 3 else "plane", body), body
        while (room := len(body) // 3 * 5 - len(cards)) and loose:
            worst = min(loose, key=lambda each: each.worth / len(each.ranks))
            loose.remove(worst)
            cards += worst.ranks[:room]
            if len(worst.ranks) > room:
                loose.append(_part("single", worst.ranks[0]))
        carriers.append(part._replace(ranks=cards))
    return Plan.of([*carriers, *loose])
