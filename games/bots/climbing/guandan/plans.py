"""What Guandan's plays are worth, and how a hand divides into them."""

from functools import cache, lru_cache, partial

from games.bots.climbing.common.planning import WILD, Part, Plan, best_plan, rising
from games.rules.cards import Card
from games.rules.climbing.guandan.hints import flushes
from games.rules.climbing.guandan.kinds import catalogue
from games.rules.climbing.guandan.ranks import JOKERS, wild_card

_BEAM = 2
_RISES = {
    "single": (14, 1.8),
    "pair": (13, 1.7),
    "triple": (12, 1.4),
    "full_house": (12, 1.5),
    "straight": (9, 1.1),
    "tube": (11, 0.9),
    "plate": (12, 0.7),
}
"""The height at which each kind is at its best, and how much better than the lowest it is there."""
_RARITY = {"straight": 0.05, "tube": 0.3, "plate": 0.4}
_SETS = ("single", "pair", "triple")


@cache
def _part(level: str, kind: str, body: str) -> Part:
    reading = catalogue(level)[f"{kind}:{body}"]
    if reading.power:
        return Part(reading, body, 0.85 + 0.15 * reading.power + 0.01 * reading.height)
    return Part(reading, body, rising(reading.height, *_RISES[kind]) + _RARITY.get(kind, 0))


@cache
def _runs(level: str) -> list[Part]:
    return [_part(level, each.kind, each.body) for each in catalogue(level).values() if each.kind in _RARITY]


@lru_cache(maxsize=2048)
def plan(held: tuple[Card, ...], level: str, is_thorough: bool) -> Plan:
    """A quick plan keeps wild cards for bombs of one rank."""
    wild = wild_card(level)
    ranks, wilds = "".join([card[0] for card in held if card != wild]), WILD * held.count(wild)
    suited = [
        _part(level, "straight_flush", play.ranks)._replace(
            ranks="".join(WILD if card == wild else card[0] for card in play.cards),
            cards=frozenset(play.cards) - {wild},
        )
        for play in flushes(held, level)
    ]
    runs = [*suited, *_runs(level)]
    if is_thorough:
        return best_plan(ranks + wilds, runs, partial(_in_sets, level), _BEAM)
    return best_plan(ranks, runs, lambda rest: _in_sets(level, rest + wilds), 1)


@lru_cache(maxsize=16384)
def _in_sets(level: str, ranks: str) -> Plan:
    """Wild cards turn trios into bombs, and the other trios carry off the lowest pairs."""
    parts = []
    if "BBRR" in ranks:
        ranks, parts = ranks.replace("BBRR", ""), [_part(level, "rocket", "BBRR")]
    counts = {rank: ranks.count(rank) for rank in dict.fromkeys(ranks)}
    wilds = counts.pop(WILD, 0)
    for missing in (1, 2) if wilds else ():
        for rank, count in counts.items():
            if count == 4 - missing and missing <= wilds and rank not in JOKERS:
                counts[rank], wilds = 4, wilds - missing
    if wilds:
        counts[level] = counts.get(level, 0) + wilds
    by_size: list[list[Part]] = [[], [], []]
    for rank, count in counts.items():
        if count > 3:
            parts.append(_part(level, "bomb", rank * count))
        else:
            by_size[count - 1].append(_part(level, _SETS[count - 1], rank * count))
    singles, pairs, trios = by_size
    while trios and pairs and pairs[0].worth < 0:
        body = trios.pop(0).ranks
        parts.append(_part(level, "full_house", body)._replace(ranks=body + pairs.pop(0).ranks))
    return Plan.of([*parts, *singles, *pairs, *trios])
