"""Pao De Kuai's `Position`, through which the shared climbing bots read a turn."""

from collections.abc import Sequence
from functools import cache, cached_property

from games.bots.climbing.common.planning import Plan
from games.bots.climbing.common.position import Position
from games.bots.climbing.paodekuai import plans
from games.rules.cards import Card
from games.rules.climbing.common.plays import Play, Reading
from games.rules.climbing.common.ranks import ranks_of
from games.rules.climbing.paodekuai.choices import lay_out
from games.rules.climbing.paodekuai.options import DECKS, Rules
from games.rules.climbing.paodekuai.patterns import patterns, reading, readings
from games.rules.climbing.paodekuai.payloads import Choices, View

_BEAM = 4
_CARD_WORTH = 0.04
"""Every card left costs a point."""


class PaoDeKuaiPosition(Position):
    view: View
    choices: Choices
    bombing = 1.0

    @cached_property
    def rules(self) -> Rules:
        return Rules(**self.view["rules"])

    @cached_property
    def ranks(self) -> str:
        return ranks_of(self.held)

    def reading(self, name: str) -> Reading:
        return reading(*name.split(":"))

    def plays(self, cards: Sequence[Card]) -> list[Play]:
        if self.choices["required"] not in (None, *cards):
            return []
        return [lay_out(cards, each) for each in readings(ranks_of(cards), self.ranks, self.rules)]

    def plan(self, cards: tuple[Card, ...], *, is_thorough: bool) -> Plan:
        return plans.plan(ranks_of(cards), self.rules, _BEAM if is_thorough else 1)

    def rivals(self, reading: Reading) -> Sequence[Reading]:
        return _rivals(reading, self.rules.cards, self.rules.trio_bomb)

    def bonus(self, play: Play) -> float:
        # A bomb scores only once it is played.
        return _CARD_WORTH * len(play.cards) + (plans.BOMB_WORTH - 1.2 if play.reading.power else 0)


@cache
def _rivals(beaten: Reading, cards: int, trio_bomb: str) -> list[Reading]:
    rules = Rules.of({"fours": "3"})._replace(trio_bomb=trio_bomb)
    return [each.reading for each in patterns(ranks_of(DECKS[cards]), rules) if each.reading.beats(beaten)]
