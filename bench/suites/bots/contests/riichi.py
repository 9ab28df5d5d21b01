"""Riichi mahjong: the expert against three of `@kobalab/majiang-ai`, and each level against the one below."""

import hashlib
import time
from dataclasses import replace
from itertools import count

from bench.suites.bots import majiang
from bench.suites.bots.contest import Contest, Trial, at_random, between_levels, listed
from games.arena.hands import Thinking
from games.arena.scores import Side
from games.bots.mahjong.mahjong_riichi import BOTS
from games.rules.chance import Chance
from games.rules.contract import Move, Outcome, Setup
from games.rules.mahjong.mahjong_riichi.game import RiichiMahjong
from games.rules.mahjong.mahjong_riichi.match import SEATS
from games.rules.mahjong.mahjong_riichi.state import RiichiState

_GAME = RiichiMahjong()


def place(outcome: Outcome, side: Side) -> float:
    assert outcome.match
    return outcome.match.places[side[0]]


class Matches(Contest):
    """A trial is four matches on one run of walls, with the challenger in each seat."""

    def prepare(self) -> None:
        majiang.install()

    def trial(self, series: str, number: int) -> Trial:
        thinking = Thinking()
        places = [self.score(self._match(f"{series} {number}", seat, thinking), (seat,)) for seat in SEATS]
        return Trial(sum(places) / len(places), thinking)

    def _match(self, name: str, seat: int, thinking: Thinking) -> Outcome:
        options = {option.id: option.default for option in _GAME.options} | dict(self.options)
        setup, hands = Setup(len(SEATS), tuple(SEATS), options), count()
        while True:
            seed = hashlib.sha256(f"{name} {next(hands)}".encode()).hexdigest()
            outcome = self._hand(_GAME.deal(setup, Chance.mix(seed, ())).state, seat, thinking)
            if outcome.match:
                return outcome
            setup = replace(setup, carry=outcome.carry)

    def _hand(self, hand: RiichiState, own: int, thinking: Thinking) -> Outcome:
        rivals = {seat: majiang.Rival(hand, seat) for seat in SEATS if seat != own}
        while not (outcome := _GAME.outcome(hand)):
            if not (asked := _GAME.asked(hand)):
                step = _GAME.resume(hand)
            elif (seat := min(asked)) != own:
                step = _GAME.act(hand, Move(seat, rivals[seat].answer(hand, asked[seat])))
            else:
                view, began = _GAME.view(hand, own), time.process_time()
                action = self.challenger(view, own, {"actions": asked[own]})
                ms = 1000 * (time.process_time() - began)
                thinking.add(Thinking(1, ms, ms))
                step = _GAME.act(hand, Move(own, action))
            for rival in rivals.values():
                rival.watch(hand, step.events)
            hand = step.state
        return outcome


_RANDOM = at_random(listed)

CONTESTS = [
    Matches(
        "riichi_vs_majiang_ai",
        _GAME.id,
        BOTS.expert,
        None,
        deals=15,
        score=place,
        target=None,
        options={"length": "east"},
    ),
    *between_levels(_GAME.id, _RANDOM, (20, 100, 200), sides=[(0, 2), (1, 3)], options={"length": "hand"}),
]
