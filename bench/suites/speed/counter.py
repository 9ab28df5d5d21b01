"""The minimal game: three seats with secret cards add to a total in turn."""

import os
from typing import NamedTuple

from games.bots.contract import Bots
from games.registry import Entry
from games.rules.chance import Chance
from games.rules.contract import Event, Game, Illegal, Json, Move, Outcome, Prompt, Setup, Step, Turn
from games.rules.listing import Listing, Tier

MOVES = int(os.environ.get("COUNTER_MOVES", "600"))
_ACTIONS = [{"add": amount} for amount in (1, 2, 3)]
_PROMPT = Prompt(default=_ACTIONS[0], choices={})


class Count(NamedTuple):
    cards: list[list[int]]
    total: int = 0
    moves: int = 0


class Counter(Game[Count]):
    id = "counter"
    version = 1
    min_seats = max_seats = 3

    def deal(self, setup: Setup, chance: Chance) -> Step[Count]:
        deck = chance.stream("deck").shuffled(range(51))
        return Step(Count([deck[seat::3] for seat in range(3)]))

    def turn(self, state: Count) -> Turn:
        seat = state.moves % 3
        return Turn(state.moves, 15, (seat,), {seat: _PROMPT})

    def act(self, state: Count, move: Move) -> Step[Count]:
        if move.action not in _ACTIONS:
            raise Illegal("illegal_action", "Add 1, 2 or 3.")
        added = Event({"type": "add", "seat": move.seat})
        return Step(Count(state.cards, state.total + move.action["add"], state.moves + 1), (added,))

    def view(self, state: Count, seat: int | None) -> Json:
        return {
            "total": state.total,
            "moves": state.moves,
            "cards": None if seat is None else state.cards[seat],
        }

    def outcome(self, state: Count) -> Outcome | None:
        return Outcome((0, 0, 0), {}) if state.moves >= MOVES else None


_TIER = Tier("only", "Only", base=1, entry=1, cap=10)


def _choose(view: Json, seat: int, choices: Json) -> Json:
    return _ACTIONS[0]


ENTRY = Entry(Listing(Counter(), "", "Counter", "", (), "", (_TIER,)), Bots(_choose, _choose, _choose))
