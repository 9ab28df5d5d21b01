"""Guandan's `Position`, through which the shared climbing bots read a turn."""

from collections.abc import Sequence
from functools import cache

from games.bots.climbing.common.planning import Plan
from games.bots.climbing.common.position import Position
from games.bots.climbing.guandan import plans
from games.rules.cards import Card
from games.rules.climbing.common.plays import Play, Reading
from games.rules.climbing.guandan import kinds
from games.rules.climbing.guandan.payloads import View
from games.rules.climbing.guandan.ranks import wild_card

_PATIENCE = 0.6
"""A bomb that is kept can still choose its moment."""


class GuandanPosition(Position):
    view: View
    bombing = 0.25

    @property
    def level(self) -> str:
        return self.view["level"]

    @property
    def partner(self) -> int:
        return (self.seat + 2) % 4

    @property
    def wild(self) -> Card:
        return wild_card(self.level)

    def reading(self, name: str) -> Reading:
        return kinds.catalogue(self.level)[name]

    def plays(self, cards: Sequence[Card]) -> list[Play]:
        return kinds.plays(cards, self.level)

    def lay_out(self, cards: Sequence[Card], reading: Reading) -> list[Play]:
        play = kinds.lay_out(cards, reading, self.level)
        return [play] if play else []

    def plan(self, cards: tuple[Card, ...], *, is_thorough: bool) -> Plan:
        return plans.plan(cards, self.level, is_thorough)

    def rivals(self, reading: Reading) -> Sequence[Reading]:
        return _rivals(reading, self.level)

    def bonus(self, play: Play) -> float:
        return -_PATIENCE if play.reading.power else 0


@cache
def _rivals(beaten: Reading, level: str) -> list[Reading]:
    higher = [each for each in kinds.catalogue(level).values() if each.beats(beaten)]
    smallest_bombs = {each.body[0]: each for each in higher if each.kind == "bomb"}
    return [*(each for each in higher if not each.power), *smallest_bombs.values()]
