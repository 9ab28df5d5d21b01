"""One policy against another in the arena, on deals that each plays from every side."""

import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.arena.hands import Hand, Thinking, play
from games.arena.players import PolicyPlayer
from games.arena.scores import Side, points
from games.bots.contract import Policy
from games.registry import GAMES
from games.rules.contract import Json, Outcome


class Trial(NamedTuple):
    """One deal, from every side."""

    score: float
    thinking: Thinking
    """The challenger's, in processor time."""


@dataclass(frozen=True)
class Contest:
    name: str
    game: str
    challenger: Policy
    opponent: Policy | None
    """None where a subclass seats players of its own."""
    deals: int
    quick_deals: int = 0
    """`--quick` leaves out a contest that has none."""
    score: Callable[[Outcome, Side], float] = points
    target: float | None = 0
    """The whole interval is to lie above it. With none, the result is only reported."""
    seats: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    sides: Sequence[Side] = ()
    """By default, each seat alone."""
    opening: Callable[[Hand], None] = lambda hand: None
    """Moves a new deal on to where the contest starts, such as past the bidding."""

    @property
    def missing(self) -> str:
        """A program that it needs, and that is not installed."""
        return ""

    def prepare(self) -> None:
        """Called once, before the trials are shared among processes."""

    def trial(self, series: str, number: int) -> Trial:
        assert self.opponent
        seats = range(self.seats or GAMES[self.game].listing.seats)
        scores, thinking = [], Thinking()
        for side in self.sides or [(seat,) for seat in seats]:
            hand = Hand(self.game, len(seats), self.options, f"{series} {number}")
            self.opening(hand)
            players = [PolicyPlayer(self.challenger if seat in side else self.opponent) for seat in seats]
            timers = [thinking if seat in side else Thinking() for seat in seats]
            scores.append(self.score(play(hand, players, timers, time.process_time), side))
        return Trial(sum(scores) / len(scores), thinking)


def at_random(legal: Callable[[Any, int, Any], Sequence[Json]]) -> Policy:
    """Any legal action, by a draw that is the same whenever the view is."""
    return lambda view, seat, choices: random.Random(repr((view, seat))).choice(legal(view, seat, choices))


def listed(view: Json, seat: int, choices: Json) -> Sequence[Json]:
    actions: list[Json] = choices["actions"]
    return actions


def hinted(view: Json, seat: int, choices: Json) -> Sequence[Json]:
    """In a climbing game."""
    return [*choices["actions"], *choices.get("hints", ())]


def between_levels(
    game: str, random_play: Policy, deals: tuple[int, int, int], **terms: Any
) -> list[Contest]:
    """Each level against the one below, lowest first."""
    bots, name = GAMES[game].bots, game.replace("-", "_")
    return [
        Contest(f"{name}_easy_vs_random", game, bots.easy, random_play, deals[0], **terms),
        Contest(f"{name}_normal_vs_easy", game, bots.normal, bots.easy, deals[1], **terms),
        Contest(f"{name}_expert_vs_normal", game, bots.expert, bots.normal, deals[2], **terms),
    ]
