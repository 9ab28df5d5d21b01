"""What the Hold'em bots read from a view: the price, the position and the betting so far."""

import random
from collections import Counter
from typing import NamedTuple

from games.bots.betting.holdem.masks import mask
from games.rules.betting.holdem.payloads import Choices, View
from games.rules.cards import Card
from games.rules.contract import Json

_STREETS = {"flop": 3, "turn": 4, "river": 5}
_COMMITTING = 0.6
"""Whoever would bet this share of what can still be bet might as well bet it all."""


class Play(NamedTuple):
    """A check, a call, or a raise, which a first bet is too."""

    seat: int
    kind: str
    board_size: int
    raises: int
    """How many came before it on its street. The blinds are none."""
    size: float
    """Of the raise that it makes or answers, as a share of the pot."""
    players: int
    """How many were still in the hand."""


class Spot:
    def __init__(self, view: View, seat: int, choices: Choices) -> None:
        players = {each: player for each, player in enumerate(view["players"]) if player}
        self._view, self._players, self.seat = view, players, seat
        held = players[seat]["hand"]
        assert held
        self.cards = held["cards"]
        self.shared: list[Card] = view["board"]
        self.hole, self.board = mask(self.cards), mask(self.shared)
        self.big_blind: int = view["blinds"][1]
        self.to_match: int = view["to_match"]
        self.price: int = choices["call"]
        self.allowed = choices["raise"]
        self.bet: int = players[seat]["bet"]
        self.stack: int = players[seat]["stack"]

        self.order = sorted(players, key=lambda each: (each <= view["button"], each))
        """As the seats act after the flop."""
        self.rivals = [each for each in self.order if each != seat and not players[each]["folded"]]
        self.with_chips = [each for each in self.rivals if players[each]["stack"]]
        deepest = max(players[each]["bet"] + players[each]["stack"] for each in self.rivals)
        self.reach: int = min(self.bet + self.stack, deepest)
        """The highest bet on this street that both this seat and a rival could pay."""

        self.plays, staked = self._follow_the_betting()
        antes = sum(chips for kind, _seat, chips in view["log"] if kind == "ante")
        self.pot: int = antes + sum(min(chips, staked[seat] + self.price) for chips in staked.values())
        """What a call could win, so not the part of a bet that this seat is too short to match."""

    @property
    def odds(self) -> float:
        """The share of the pot that a call has to win to break even."""
        return self.price / (self.pot + self.price)

    @property
    def street(self) -> list[Play]:
        return [play for play in self.plays if play.board_size == len(self.shared)]

    @property
    def raises(self) -> int:
        return sum(play.kind == "raise" for play in self.street)

    @property
    def aggressor(self) -> int | None:
        """Who last bet or raised, on any street."""
        return next((play.seat for play in reversed(self.plays) if play.kind == "raise"), None)

    @property
    def in_position(self) -> bool:
        return all(self.order.index(each) < self.order.index(self.seat) for each in self.with_chips)

    @property
    def yet_to_act(self) -> int:
        acted = {play.seat for play in self.street}
        return sum(
            each not in acted or self._players[each]["bet"] < self.to_match for each in self.with_chips
        )

    @property
    def call_is_final(self) -> bool:
        """Whether a call would be the last that this seat has to pay."""
        return self.price == self.stack or not self.with_chips

    def behind(self, seat: int) -> int:
        """How many players follow a seat in the first round of betting."""
        return (self.order.index(self._view["blind_seats"][1]) - self.order.index(seat)) % len(self.order)

    def dice(self) -> random.Random:
        """They vary from hand to hand, yet the same view always rolls the same."""
        return random.Random(f"{self.cards}{self.shared}{self._view['log']}")

    def size_of(self, total: int) -> float:
        """A raise to this total, as a share of the pot."""
        return max(min(total, self.reach) - self.to_match, 1) / (self.pot + self.price)

    def total_for(self, size: float) -> int:
        """The nearest legal total, in small blinds, to a raise of this share of the pot."""
        assert self.allowed
        unit: int = self._view["blinds"][0]
        total = self.to_match + round(size * (self.pot + self.price) / unit) * unit
        if total > _COMMITTING * self.reach:
            total = self.reach
        return int(min(max(total, self.allowed["least"]), self.allowed["most"]))

    def raise_by(self, size: float) -> Json:
        """Or call, where the rules allow no raise."""
        return {"type": "raise", "to": self.total_for(size)} if self.allowed else self.stay_if(True)

    def stay_if(self, worth_it: bool) -> Json:
        return {"type": ("call" if worth_it else "fold") if self.price else "check"}

    def _follow_the_betting(self) -> tuple[list[Play], Counter[int]]:
        """Also what each seat has bet in the whole hand."""
        plays: list[Play] = []
        bets: Counter[int] = Counter()
        staked: Counter[int] = Counter()
        board_size, raises, size, pot, level = 0, 0, 0.0, 0, self.big_blind
        players = len(self.order)
        for kind, seat, amount in self._view["log"]:
            chips = 0
            if kind in _STREETS:
                board_size, raises, size, level, bets = _STREETS[kind], 0, 0.0, 0, Counter()
            elif kind in ("bet", "raise"):
                # Chips that nobody can match say nothing more about a hand.
                callable_total = min(amount, self.reach) if board_size == len(self.shared) else amount
                size = max(callable_total - level, 1) / (pot + level - bets[seat])
                plays.append(Play(seat, "raise", board_size, raises, size, players))
                chips, level, raises = amount - bets[seat], amount, raises + 1
            elif kind in ("check", "call"):
                plays.append(Play(seat, kind, board_size, raises, size, players))
                chips = amount
            elif kind == "fold":
                players -= 1
            elif kind == "ante":
                pot += amount
            else:
                chips = -amount if kind == "return" else amount
            if chips:
                bets[seat] += chips
                staked[seat] += chips
                pot += chips
        return plays, staked
