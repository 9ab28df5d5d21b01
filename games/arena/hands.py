"""Deal a hand from a seed, and play it through the real rules with no table and no clocks."""

import hashlib
import json
import random
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.bots.outside.program import Fault, quoted
from games.registry import GAMES
from games.rules.chance import Chance
from games.rules.contract import Event, Illegal, Json, Move, Outcome, Payload, Prompt, Setup, Step

MOST_DECISIONS = 2000
"""Of one seat in one hand. Some games allow an action that changes nothing."""


class Hand:
    """The same seed gives the same deal, and in a board game the same few random first moves."""

    def __init__(self, game: str, seats: int, options: Mapping[str, str], seed: str) -> None:
        listing, self.bots = GAMES[game]
        self.game, self.seats = listing.game, seats
        options = {option.id: option.default for option in self.game.options} | dict(options)
        buy_in = self.game.buy_in(options)
        setup = Setup(seats, tuple(range(seats)), options, cover=(buy_in.usual,) * seats if buy_in else None)
        digest = hashlib.sha256(seed.encode()).hexdigest()
        self.state: Any = None
        self.events: list[Event] = []
        self._take(self.game.deal(setup, Chance.mix(digest, ())))
        if opening := self.bots.opening:
            rng = random.Random(digest)
            for _ply in range(opening.plies):
                if asked := self.next_prompt():
                    seat, prompt = asked
                    self.act(seat, rng.choice(opening.among(self.view(seat), seat, prompt.choices)))

    @property
    def outcome(self) -> Outcome:
        outcome = self.game.outcome(self.state)
        assert outcome
        return outcome

    def next_prompt(self) -> tuple[int, Prompt] | None:
        """The lowest seat that is asked, past any pause. None once the hand has ended."""
        while not self.game.outcome(self.state):
            if prompts := self.game.turn(self.state).prompts:
                return min(prompts), prompts[min(prompts)]
            self._take(self.game.resume(self.state))
        return None

    def view(self, seat: int) -> Any:
        return self.game.view(self.state, seat)

    def act(self, seat: int, action: Json) -> None:
        self._take(self.game.act(self.state, Move(seat, action)))

    def _take(self, step: Step[Any]) -> None:
        self.state = step.state
        self.events += step.events


class Player(ABC):
    """Whoever holds a seat. `games.arena.players` has the kinds."""

    @abstractmethod
    def answer(self, hand: Hand, view: Payload, seat: int, prompt: Prompt) -> Json:
        """Raises `Fault`."""

    def finish(self, hand: Hand, seat: int, result: Json) -> None:
        """The hand is over."""
        return

    def close(self) -> None:
        """Ends any process. The next prompt starts another."""
        return


class Forfeit(Exception):
    def __init__(self, seat: int, fault: Fault) -> None:
        self.seat, self.fault = seat, fault


@dataclass
class Thinking:
    """How long a seat or a bot has taken."""

    decisions: int = 0
    total_ms: float = 0
    most_ms: float = 0

    def add(self, other: "Thinking") -> None:
        self.decisions += other.decisions
        self.total_ms += other.total_ms
        self.most_ms = max(self.most_ms, other.most_ms)

    @property
    def mean_ms(self) -> float:
        return self.total_ms / max(self.decisions, 1)


def play(
    hand: Hand,
    players: Sequence[Player],
    thinking: Sequence[Thinking],
    clock: Callable[[], float] = time.perf_counter,
) -> Outcome:
    """`players` and `thinking` are by seat. Raises `Forfeit`, with the hand as it was before the fault."""
    decisions: Counter[int] = Counter()
    while asked := hand.next_prompt():
        seat, prompt = asked
        decisions[seat] += 1
        view, began = hand.view(seat), clock()
        try:
            if decisions[seat] > MOST_DECISIONS:
                raise Fault("timeout", f"it had not finished the hand after {MOST_DECISIONS} decisions")
            action = players[seat].answer(hand, view, seat, prompt)
        except Fault as fault:
            raise Forfeit(seat, fault) from None
        ms = 1000 * (clock() - began)
        thinking[seat].add(Thinking(1, ms, ms))
        try:
            hand.act(seat, action)
        except Illegal as refusal:
            message = f"{quoted(json.dumps(action))} was refused: {refusal.message}"
            raise Forfeit(seat, Fault("illegal", message)) from None
    return hand.outcome
